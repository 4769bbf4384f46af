#include <stdio.h>

#include "cli/commands.h"
#include "cli/move_output.h"
#include "cli/positions.h"
#include "notation/squares.h"
#include "search/master.h"

static Engine *begin_search(const Question *question) {
    const Options *options = question->options;
    return workspace_begin(question->workspace,
                           options->given & OPTION_TIME ? options->time_ms : USUAL_MOVE_MS);
}

static void print_json(const Board *board, int move, Opinion opinion) {
    char output[POSITION_BYTES + 128], position[POSITION_BYTES], lead[16] = "null";
    Text json = TEXT_OVER(output), text = TEXT_OVER(position);
    position_write(&text, board);
    if (opinion.lead != 0)
        snprintf(lead, sizeof lead, "%.2f", (double)opinion.lead / WORTH_UNIT);
    json_open(&json, NULL, '{');
    json_string(&json, "position", position);
    json_string(&json, "turn", mark_symbol(board->turn));
    json_square_name(&json, "move", &board->rules, move);
    json_string(&json, "result",
                opinion.winner != NO_MARK ? mark_symbol(opinion.winner)
                : opinion.proven          ? "draw"
                                          : "unknown");
    json_bool(&json, "proven", opinion.proven);
    json_raw(&json, "lead", lead);
    json_close(&json, '}');
    puts(output);
}

static bool answer(const Question *question, Text *problem) {
    const Options *options = question->options;
    const Board *board = &question->board;
    if (board->over)
        return explain(problem, SENTENCE("position.over"));
    // Without a seed, a position that a batch repeats should get fresh luck each time.
    static uint64_t answered;
    Random random = {scramble(options->seed + (options->given & OPTION_SEED ? 0 : answered++))};
    Level level = options->given & OPTION_LEVEL ? options->level : LEVEL_MASTER;
    bool as_json = options->given & OPTION_JSON;
    // Master's opinion comes with its move. It draws on a copy of the luck, so that another level
    // moves as it would without --json.
    Opinion opinion = {0};
    if (as_json)
        opinion = master_opinion(begin_search(question), board, &(Random){random.state});
    int move = as_json && level == LEVEL_MASTER
                   ? opinion.move
                   : level_move(begin_search(question), board, level, &random);
    workspace_end(question->workspace);
    if (as_json)
        print_json(board, move, opinion);
    else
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
    "  --level LEVEL  random, easy, hard, master, or a strength from 1 to 20\n"
    "                 (default: master, which is 20)\n"
    "  --json         print one JSON object a position, with Master's estimate\n"
    "  --time MS      let Master think for at most this long (default: 800)\n"
    "  --seed N       make the same random choices each time\n" RULES_HELP POSITION_HELP "\n"
    "Examples:\n"
    "  tictactoe move --level hard xo./.x./...\n"
    "  tictactoe move --level 7 --json xo./.../...\n"
    "  tictactoe move --level master --time 200 --size 15x15\n",
    RULE_OPTIONS | OPTION_LEVEL | OPTION_JSON | OPTION_TIME | OPTION_SEED,
    run,
};
