#include "cli/play/farewell.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "play/game/seating.h"
#include "view/naming.h"
#include "view/players.h"

// A quotation mark in a name takes four bytes for the shell.
static char farewell[SENTENCE_BYTES + RECORD_BYTES + 8 * NAME_BYTES];

static void add_for_shell(Text *text, const char *name) {
    for (; *name; name++)
        text_add(text, *name == '\'' ? "'\\''" : (char[]){*name, '\0'});
}

static void write_names(Text *text, const Play *play) {
    const char *first = entered_name(play, 0), *second = entered_name(play, 1);
    if (!*first && !*second)
        return;
    text_add(text, "--names '");
    add_for_shell(text, first);
    text_add(text, *second ? "," : "");
    add_for_shell(text, second);
    text_add(text, "' ");
}

static void write_farewell(Text *text, const Play *play, bool with_score) {
    Score score = store_score(&play->app->store, play->tab->name);
    if (with_score && score_rows(&score, NULL, 0) > 0) {
        text_add(text, "Score: ");
        write_score(text, play);
        text_add_char(text, '\n');
    }
    if (game_of(play)->played == 0)
        return;
    if (shown_phase(play) == ENDED) {
        text_add(text, "To review: tictactoe review ");
    } else {
        bool two_people = !game_has(game_of(play), COMPUTER);
        text_format(text, "To continue: tictactoe play --vs %s ",
                    two_people ? "player" : level_name(chosen_level(play)));
        write_names(text, play);
    }
    record_write(text, &game_of(play)->record, game_of(play)->played);
    text_add_char(text, '\n');
}

void farewell_prepare(const App *app, bool with_score) {
    sigset_t interrupt, usual;
    sigemptyset(&interrupt);
    sigaddset(&interrupt, SIGINT);
    sigprocmask(SIG_BLOCK, &interrupt, &usual);
    Text text = TEXT_OVER(farewell);
    write_farewell(&text, shown_play(app), with_score);
    sigprocmask(SIG_SETMASK, &usual, NULL);
}

void farewell_print(void) {
    fputs(farewell, stdout);
}

// The signal is raised again, so that the shell sees the true cause.
static void print_and_end(int number) {
    if (write(STDOUT_FILENO, "\n", 1) < 0 || write(STDOUT_FILENO, farewell, strlen(farewell)) < 0)
        _exit(128 + number);
    raise(number);
}

void farewell_on_interrupt(void) {
    struct sigaction action = {.sa_handler = print_and_end, .sa_flags = (int)SA_RESETHAND};
    struct sigaction usual;
    if (sigaction(SIGINT, NULL, &usual) == 0 && usual.sa_handler != SIG_IGN)
        sigaction(SIGINT, &action, NULL);
}
