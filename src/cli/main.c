#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "cli/commands.h"
#include "cli/spelling.h"

static const Command *const COMMANDS[] = {&PLAY_COMMAND,   &SOLVE_COMMAND,  &MOVE_COMMAND,
                                          &REVIEW_COMMAND, &PUZZLE_COMMAND, &GOMOCUP_COMMAND};

static void print_overview(void) {
    puts("Usage: tictactoe [COMMAND] [OPTIONS]\n\nTic-tac-toe on any board from 3x3 to 15x15, with "
         "Vanishing and Ultimate.\n");
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        printf("  %-8s %s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
    puts("\nExamples:\n"
         "  tictactoe play --vs hard\n"
         "  tictactoe puzzle --grade 3\n"
         "  tictactoe review ttt1-3x3-3-x-a1-c3-c1-b1-a3-a2-b2\n"
         "  tictactoe solve --moves xo./.x./...\n"
         "  tictactoe move --level hard xo./.x./...\n"
         "\nSee tictactoe COMMAND --help for its options, or --version.\n"
         "Exit status: 0 done, 1 bad position or record, 2 bad usage, 3 system error.");
}

static const Command *find_command(const char *name) {
    for (int i = 0; name && i < COUNT_OF(COMMANDS); i++)
        if (word_is(name, COMMANDS[i]->name))
            return COMMANDS[i];
    return NULL;
}

// The command that a misspelt word was meant to be, or NULL. A short word with no digit cannot be a
// game, so no game is mistaken for one.
static const char *suggest_command(const char *typed) {
    if (!*typed || *typed == '-' || strpbrk(typed, "0123456789"))
        return NULL;
    int fewest = spelling_slips(typed, "help");
    const char *nearest = "help";
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        int slips = spelling_slips(typed, COMMANDS[i]->name);
        if (slips < fewest) {
            fewest = slips;
            nearest = COMMANDS[i]->name;
        }
    }
    return fewest > 0 && fewest <= MAX_SLIPS ? nearest : NULL;
}

// Gomocup managers know a brain by the start of its file's name, and give it no arguments.
static const Command *command_of_program(const char *path) {
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    return string_skip(&name, "pbrain-") ? &GOMOCUP_COMMAND : NULL;
}

static Exit run(const Command *implied, char **arguments) {
    bool asks_help = *arguments && word_is(*arguments, "help");
    arguments += asks_help;
    const Command *typed = find_command(*arguments), *named = typed ? typed : implied;
    const Command *command = named ? named : &PLAY_COMMAND;
    const char *meant = !named && *arguments ? suggest_command(*arguments) : NULL;
    // With no other argument the word could be play's game, so it counts as bad input.
    if (meant)
        return report(arguments[1] ? EXIT_USAGE : EXIT_BAD_INPUT,
                      "'%s' is no command: did you mean %s?", *arguments, meant);
    Options options;
    Exit status =
        options_parse(command->name, command->options, arguments + (typed != NULL), &options);
    if (status != EXIT_OK)
        return status;

    if (options.given & OPTION_VERSION)
        puts("tictactoe " TTT_VERSION);
    else if (!asks_help && !(options.given & OPTION_HELP))
        return command->run(&options);
    else if (named)
        fputs(named->help, stdout);
    else
        print_overview();
    return EXIT_OK;
}

int main(int count, char **arguments) {
    setlocale(LC_CTYPE, "");
    // A closed pipe then shows as a failed write, which flush_output ends quietly.
    signal(SIGPIPE, SIG_IGN);
    Exit status =
        count > 0 ? run(command_of_program(*arguments), arguments + 1) : run(NULL, arguments);
    flush_output();
    return (int)status;
}
