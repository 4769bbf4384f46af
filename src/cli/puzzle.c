#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/memory.h"
#include "cli/play/modes.h"
#include "cli/worksheet.h"
#include "cli/workspace.h"
#include "coach/puzzle_maker.h"

#include "play/puzzle/supply.h"
#include "view/parts.h"

// After so many repeats in a row, a grade is taken to have no more.
enum { USUAL_GRADE = 2, MOST_REPEATS = 200 };

typedef struct {
    Puzzle puzzles[MAX_COUNT];
    uint64_t looks[MAX_COUNT];
    int count;
    Random seeds; // of all puzzles but the first
} Sheet;

// As people type it: in either case, and with spaces or underscores for its dashes. May be NULL.
static const Idea *chosen_idea(const Options *options) {
    char name[64];
    Text text = TEXT_OVER(name);
    for (const char *at = options->idea; at && *at; at++)
        text_add_char(&text, (char)(*at == ' ' || *at == '_' ? '-' : ascii_lower(*at)));
    return idea_named(name);
}

static Exit refuse_idea(const char *typed) {
    char names[512];
    Text text = TEXT_OVER(names);
    for (const Course *const *course = COURSES; *course; course++)
        for (int i = 0; i < (*course)->count; i++)
            text_format(&text, "%s%s", text.length ? ", " : "", (*course)->ideas[i].name);
    return report(EXIT_USAGE, "there is no idea '%.40s'. --idea takes: %s", typed, names);
}

static PuzzleOrder first_order(const Options *options) {
    if (options->given & OPTION_DATE)
        return daily_order(options->date);
    return (PuzzleOrder){options->given & OPTION_GRADE ? options->grade : USUAL_GRADE,
                         options->seed, options->idea ? ORDER_IDEA : ORDER_GRADED,
                         chosen_idea(options)};
}

// The same for two boards that show the same marks, however they came there.
static uint64_t look_of(const Puzzle *puzzle) {
    Board board;
    record_board(&puzzle->record, puzzle->record.count, &board);
    memset(board.state, 0, sizeof board.state);
    return board_hash(&board);
}

static bool has_look(const Sheet *sheet, uint64_t look) {
    for (int i = 0; i < sheet->count; i++)
        if (sheet->looks[i] == look)
            return true;
    return false;
}

static const Puzzle *add_puzzle(Sheet *sheet, Engine *engine, const Options *options) {
    Puzzle *puzzle = &sheet->puzzles[sheet->count];
    if (options->given & OPTION_DATE) {
        make_puzzle(engine, daily_order(options->date + sheet->count), puzzle);
    } else {
        PuzzleOrder order = first_order(options);
        int repeats = 0;
        do {
            if (sheet->count > 0)
                order.seed = random_next(&sheet->seeds);
            make_puzzle(engine, order, puzzle);
            sheet->looks[sheet->count] = look_of(puzzle);
        } while (has_look(sheet, sheet->looks[sheet->count]) && ++repeats < MOST_REPEATS);
    }
    sheet->count++;
    return puzzle;
}

static void print_sheet(Sheet *sheet, Engine *engine, const Options *options) {
    sheet->seeds = (Random){options->seed};
    bool as_json = options->given & OPTION_JSON;
    while (sheet->count < (options->given & OPTION_COUNT ? options->count : 1)) {
        const Puzzle *puzzle = add_puzzle(sheet, engine, options);
        if (as_json)
            print_puzzle_json(puzzle);
        else
            print_puzzle(puzzle, sheet->count);
        flush_output();
    }
    if (as_json)
        return;
    puts("Solutions\n");
    for (int i = 0; i < sheet->count; i++)
        print_solution(&sheet->puzzles[i], i + 1);
}

static void play_in_terminal(App *app, Engine *engine, const Options *options) {
    Random random = {options->seed};
    bool daily = options->given & OPTION_DATE;
    app_init(app, &PARTS, random_as_chance(&random), options->seed,
             daily ? options->date * DAY_MS : 0);
    Play *play = app_show_tab(app, app_find_tab(app, "puzzles"));
    supply_of(play)->seed = options->seed;
    if (daily)
        ask_daily_puzzle(play);
    else
        choose_grade(play, first_order(options).grade);
    if (options->idea)
        ask_learning(play, (PuzzleProgress){IDEA_PUZZLE, .idea = chosen_idea(options)});
    app_settle(app);
    play_plain_puzzle(app, engine);
}

static Exit run(const Options *options) {
    if (options->operand)
        return report(EXIT_USAGE, "puzzle takes only options, such as --grade 3, and not '%.40s'",
                      options->operand);
    if (options->given & OPTION_DATE && options->given & (OPTION_GRADE | OPTION_SEED))
        return report(EXIT_USAGE, "--date decides the grade and the seed: leave out --date or %s",
                      options->given & OPTION_GRADE ? "--grade" : "--seed");
    if (options->idea && options->given & OPTION_DATE)
        return report(EXIT_USAGE, "--date decides the puzzle: leave out --date or --idea");
    if (options->idea && !chosen_idea(options))
        return refuse_idea(options->idea);
    bool prints = options->given & (OPTION_JSON | OPTION_COUNT);
    Sheet *sheet = prints ? memory_take(sizeof *sheet, "the worksheet") : NULL;
    App *app = prints ? NULL : memory_take(sizeof *app, "the game");
    Workspace workspace;
    workspace_open(&workspace, workspace_megabytes(options));
    Engine *engine = &workspace.engine;
    if (prints)
        print_sheet(sheet, engine, options);
    else
        play_in_terminal(app, engine, options);
    workspace_close(&workspace);
    free(app);
    free(sheet);
    return EXIT_OK;
}

const Command PUZZLE_COMMAND = {
    "puzzle",
    "solve a puzzle, or print a worksheet",
    "Usage: tictactoe puzzle [OPTIONS]\n"
    "\n"
    "Sets a position to be won in so many moves. Without --idea, only one first\n"
    "move does it.\n"
    "\n"
    "  --grade N      1: win in 1 or 2 on 3x3     2: in 2 or 3 (the default)\n"
    "                 3: in 3 or 4, up to 6x6     4: in 4 or 5, up to 9x9\n"
    "                 5: in 5 to 8 on 15x15\n"
    "  --idea NAME    a position that needs this idea, on its game's board; some ask\n"
    "                 for any move that does not lose. A higher grade is fuller.\n"
    "                 3x3: win, block, fork, stop-fork\n"
    "                 15x15: four, open-three, stop-three, double-three, four-three,\n"
    "                   chain-of-fours\n"
    "                 Ultimate: sending, free-choice, two-boards\n"
    "                 Vanishing: oldest-mark, freed-square\n"
    "  --seed N       set the same puzzle each time\n"
    "  --date DATE    everyone's puzzle on that date: YYYY-MM-DD, or today\n"
    "  --count N      print a worksheet of so many, with the solutions at its end;\n"
    "                 with --date, those of so many days from that one\n"
    "  --json         print one JSON object a puzzle, with its solution, and end\n"
    "\n"
    "Examples:\n"
    "  tictactoe puzzle --date today\n"
    "  tictactoe puzzle --grade 1 --count 12\n"
    "  tictactoe puzzle --grade 4 --seed 7 --json\n",
    OPTION_GRADE | OPTION_IDEA | OPTION_SEED | OPTION_DATE | OPTION_COUNT | OPTION_JSON |
        OPTION_PLAIN,
    run,
};
