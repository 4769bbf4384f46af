#include "coach/reason.h"

#include "rules/lines.h"

// How many new squares `mark` could win on after taking this one.
static int threats_made(const Board *board, int square, Mark mark) {
    Board after = *board;
    after.marks[square] = (uint8_t)mark;
    int count = 0;
    for (int next = 0; next < rules_squares(&board->rules); next++)
        count += after.marks[next] == NO_MARK && board_completes_line(&after, next, mark) &&
                 !board_completes_line(board, next, mark);
    return count;
}

static int open_lines_through(const Board *board, int square) {
    int count = 0;
    for (Line line = {0}; line_next(board, &line);)
        for (int i = 0; i < board->rules.line && line.marks[other_mark(board->turn)] == 0; i++)
            count += line.first + i * line.stride == square;
    return count;
}

static bool is_only_draw(const Board *board, const Advice *advice) {
    int holding = 0;
    for (int square = 0; square < MAX_SQUARES; square++)
        holding += advice->values[square].outlook >= DRAWS;
    return advice->complete && holding == 1 && board->open > 1 &&
           advice->values[advice->best].outlook == DRAWS;
}

// The reasons that can be seen on the board at a glance.
static Reason tactic(const Board *board, int square) {
    Run runs[DIRECTIONS];
    if (board_runs_through(board, square, board->turn, runs))
        return (Reason){.kind = COMPLETES_LINE, .direction = runs[0].direction};
    if (board_runs_through(board, square, other_mark(board->turn), runs))
        return (Reason){.kind = BLOCKS_LINE, .direction = runs[0].direction};
    int threats = threats_made(board, square, board->turn);
    return (Reason){.kind = threats > 1 ? MAKES_FORK : NO_SIMPLE_REASON, .count = threats};
}

static Reason quiet_merit(const Board *board, int square) {
    if (board->rules.misere)
        return (Reason){.kind = board_completes_line(board, square, board->turn) ? NO_SIMPLE_REASON
                                                                                 : AVOIDS_LINE};
    if (threats_made(board, square, other_mark(board->turn)) > 1)
        return (Reason){.kind = STOPS_FORK};
    if (threats_made(board, square, board->turn) > 0)
        return (Reason){.kind = MAKES_THREAT};
    int lines = open_lines_through(board, square);
    return (Reason){.kind = lines > 1 ? ON_OPEN_LINES : NO_SIMPLE_REASON, .count = lines};
}

Reason reason_for(const Board *board, const Advice *advice) {
    Reason plain = tactic(board, advice->best);
    if (!board->rules.misere && plain.kind != NO_SIMPLE_REASON)
        return plain;
    if (board->open == 1)
        return (Reason){.kind = ONLY_MOVE};
    if (is_only_draw(board, advice))
        return (Reason){.kind = ONLY_DRAW};
    if (advice->values[advice->best].outlook == LOSES)
        return (Reason){.kind = BEST_TRY};
    return quiet_merit(board, advice->best);
}
