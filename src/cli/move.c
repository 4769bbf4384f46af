#include <stdio.h>

#include "cli/commands.h"
#include "cli/positions.h"
#include "notation/squares.h"

static bool answer(const Question *question, Text *problem) {
    const Options *options = question->options;
    const Board *board = &question->board;
    if (board->over)
        return explain(problem, SENTENCE("position.over"));
    // Without a seed, a position that a batch repeats should get fresh luck each time.
    static uint64_t answered;
    Random random = {scramble(options->seed + (options->given & OPTION_SEED ? 0 : answered++))};
    Engine *engine = workspace_begin(
        question->workspace, options->given & OPTION_TIME ? options->time_ms : USUAL_MOVE_MS);
    int move = level_move(engine, board,
                          options->given & OPTION_LEVEL ? options->level : LEVEL_MASTER, &random);
    workspace_end(question->workspace);
    puts(square_name(&board->rules, move).text);
    return true;
}

static Exit run(const Options *options) {
    return answer_positions(options, answer);
}

const Command MOVE_COMMAND = {
    "move",
    "print the computer's move in a position",
    "Usage: tictactoe move [OPTIONS] POSITION\n"
    "\n"
    "Prints the square that the computer would play, such as b2.\n"
    "\n"
    "  --level LEVEL  random, easy, hard or master (default: master)\n"
    "  --time MS      think for at most this long (default: 800)\n"
    "  --seed N       make the same choices among equal moves each time\n" RULES_HELP POSITION_HELP
    "\n"
    "Examples:\n"
    "  tictactoe move --level hard xo./.x./...\n"
    "  tictactoe move --level master --time 200 --size 15x15\n",
    RULE_OPTIONS | OPTION_LEVEL | OPTION_TIME | OPTION_SEED,
    run,
};
