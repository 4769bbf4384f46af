#include <inttypes.h>
#include <stdio.h>

#include "base/json.h"
#include "cli/commands.h"
#include "cli/findings.h"
#include "cli/lines.h"
#include "cli/move_output.h"
#include "cli/positions.h"
#include "cli/threads/queue.h"
#include "cli/threads/together.h"
#include "notation/squares.h"

static const char *result_name(Solution solution) {
    return !solution.known              ? "unknown"
           : solution.winner == NO_MARK ? "draw"
                                        : mark_symbol(solution.winner);
}

static void json_plies(Text *json, Solution solution) {
    if (solution.plies == UNKNOWN_PLIES)
        json_null(json, "plies");
    else
        json_number(json, "plies", solution.plies);
}

static void print_json(const Board *board, const Findings *findings) {
    char output[MAX_SQUARES * 72], position[POSITION_BYTES], nodes[24];
    Text json = TEXT_OVER(output), text = TEXT_OVER(position);
    position_write(&text, board);
    snprintf(nodes, sizeof nodes, "%" PRIu64, findings->nodes);
    json_open(&json, NULL, '{');
    json_string(&json, "position", position);
    json_string(&json, "turn", mark_symbol(board->turn));
    json_string(&json, "result", result_name(findings->whole));
    json_square_name(&json, "move", &board->rules, findings->whole.move);
    json_raw(&json, "nodes", nodes);
    if (findings->with_moves) {
        json_plies(&json, findings->whole);
        json_open(&json, "moves", '[');
        for (const Solution *move = findings->moves; move < findings->moves + findings->count;
             move++) {
            json_open(&json, NULL, '{');
            json_square_name(&json, "square", &board->rules, move->move);
            json_string(&json, "result", result_name(*move));
            json_plies(&json, *move);
            json_close(&json, '}');
        }
        json_close(&json, ']');
    }
    if (findings->with_continuation)
        json_line(&json, "continuation", &board->rules, &findings->continuation);
    json_close(&json, '}');
    puts(output);
}

static void print_result(Solution solution, bool with_plies) {
    if (solution.winner == NO_MARK)
        fputs(result_name(solution), stdout);
    else
        printf("%s wins", mark_name(solution.winner));
    if (with_plies && solution.plies > 0)
        printf(" in %d %s", solution.plies, solution.plies == 1 ? "ply" : "plies");
}

static void print_continuation(const Board *board, const Continuation *continuation) {
    fputs(continuation->proven ? "continuation:" : "continuation: out of time or memory", stdout);
    print_line(&board->rules, board->turn, continuation);
}

static void print_readably(const Question *question, const Findings *findings) {
    const Board *board = &question->board;
    print_result(findings->whole, findings->with_moves);
    if (board->over)
        fputs(": the game is over", stdout);
    else if (!findings->whole.known)
        fputs(": out of time or memory", stdout);
    else
        printf(" with best play: %s plays %s", mark_name(board->turn),
               square_name(&board->rules, findings->whole.move).text);
    for (const Solution *move = findings->moves; move < findings->moves + findings->count; move++) {
        printf(question->batch ? "; %s " : "\n  %-4s ",
               square_name(&board->rules, move->move).text);
        print_result(*move, true);
    }
    if (findings->with_continuation && findings->whole.known && !board->over) {
        fputs(question->batch ? "; " : "\n", stdout);
        print_continuation(board, &findings->continuation);
    }
    putchar('\n');
    if (!question->batch)
        print_steps(board, &findings->continuation);
}

static double time_limit(const Question *question) {
    if (question->options->given & OPTION_TIME)
        return question->options->time_ms;
    return command_variant(&question->board)->solve_limit_ms;
}

static Findings asked_by(const Options *options) {
    return (Findings){.with_moves = options->given & OPTION_MOVES,
                      .with_continuation = options->given & OPTION_WHY};
}

static void find(const Question *question, Findings *findings) {
    *findings = asked_by(question->options);
    investigate(workspace_begin(question->workspace, time_limit(question)), &question->board,
                findings);
    workspace_end(question->workspace);
}

static void print(const Question *question, const Findings *findings) {
    if (question->options->given & OPTION_JSON)
        print_json(&question->board, findings);
    else
        print_readably(question, findings);
}

static bool answer(const Question *question, Text *problem) {
    (void)problem;
    Findings findings;
    find(question, &findings);
    print(question, &findings);
    return true;
}

static bool answer_together(void *context, const Board *board, Text *problem) {
    (void)problem;
    Question *question = context;
    const Options *options = question->options;
    Findings findings = asked_by(options);
    question->board = *board;
    investigate_together(options->threads, workspace_megabytes(options), time_limit(question),
                         board, &findings);
    print(question, &findings);
    return true;
}

static Exit run(const Options *options) {
    if (options->threads == 1)
        return answer_positions(options, answer);
    if (is_batch(options->operand))
        return answer_in_order(options, (Steps){find, print});
    return for_each_position(options, answer_together, &(Question){.options = options});
}

const Command SOLVE_COMMAND = {
    "solve",
    "give a position's result under best play",
    "Usage: tictactoe solve [OPTIONS] POSITION\n"
    "\n"
    "Prints the result under best play, and a move that achieves it.\n"
    "\n"
    "  --moves        also give every legal move's result, and how soon it comes\n"
    "  --why          also give the moves of best play, to the end of the game\n"
    "  --json         print one JSON object a position\n"
    "  --time MS      answer unknown after this long (default: no limit, but 10000\n"
    "                 in ultimate)\n"
    "  --memory MB    search memory for each thread (default: 64)\n"
    "  --threads N    share a position, or a batch, among N threads (default: 1)\n" RULES_HELP
        POSITION_HELP "\n"
    "Examples:\n"
    "  tictactoe solve --moves xo./.x./...\n"
    "  tictactoe solve --why xo./.../...\n"
    "  tictactoe solve --size 7x7 --line 5 --threads 2\n"
    "  tictactoe solve --moves --variant vanishing\n"
    "  echo x../.../... | tictactoe solve --json -\n",
    RULE_OPTIONS | OPTION_MOVES | OPTION_WHY | OPTION_JSON | OPTION_TIME | OPTION_MEMORY |
        OPTION_THREADS,
    run,
};
