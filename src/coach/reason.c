#include "coach/reason.h"

#include "rules/lines.h"
#include "rules/variant.h"

// How many new squares `mark` could win on, if it played this one and then moved again.
static int threats_made(const Board *board, int square, Mark mark) {
    Board after;
    if (!board_suppose(board, square, mark, &after))
        return 0;
    int count = 0;
    for (int next = 0; next < rules_squares(&board->rules); next++)
        count += board_winner_if(&after, next, mark) == mark &&
                 board_winner_if(board, next, mark) != mark;
    return count;
}

// Whether the opponent could make two threats on the square, and after it nowhere.
static bool stops_fork(const Board *board, int square) {
    Mark opponent = other_mark(board->turn);
    if (threats_made(board, square, opponent) < 2)
        return false;
    Board after = *board;
    board_place(&after, square);
    for (int reply = 0; reply < rules_squares(&board->rules); reply++)
        if (threats_made(&after, reply, opponent) > 1)
            return false;
    return true;
}

// Whether `mark` would complete a line by playing the square, and if so which way it lies.
static bool completes_line(const Board *board, int square, Mark mark, Direction *direction) {
    Board after;
    Run runs[DIRECTIONS];
    if (!board_suppose(board, square, mark, &after) || board_final_runs(&after, runs) == 0)
        return false;
    *direction = runs[0].direction;
    return true;
}

static int open_lines_through(const Board *board, int square) {
    if (!variant_of(&board->rules)->lines_lie_anywhere)
        return 0;
    int count = 0;
    for (Line line = {0}; line_next(board, &line);)
        for (int i = 0; i < board->rules.line && line.marks[other_mark(board->turn)] == 0; i++)
            count += line.first + i * line.stride == square;
    return count;
}

static bool is_only_draw(const Advice *advice) {
    int holding = 0;
    for (int square = 0; square < MAX_SQUARES; square++)
        holding += advice->values[square].outlook >= DRAWS;
    return advice->complete && holding == 1 && advice->values[advice->best].outlook == DRAWS;
}

// The reasons that can be seen on the board at a glance.
static Reason tactic(const Board *board, int square) {
    Direction direction;
    if (completes_line(board, square, board->turn, &direction))
        return (Reason){.kind = COMPLETES_LINE, .direction = direction};
    if (completes_line(board, square, other_mark(board->turn), &direction))
        return (Reason){.kind = BLOCKS_LINE, .direction = direction};
    int threats = threats_made(board, square, board->turn);
    return (Reason){.kind = threats > 1 ? MAKES_FORK : NO_SIMPLE_REASON, .count = threats};
}

static Reason quiet_merit(const Board *board, int square) {
    if (board->rules.misere)
        return (Reason){.kind = board_winner_if(board, square, board->turn) != NO_MARK
                                    ? NO_SIMPLE_REASON
                                    : AVOIDS_LINE};
    if (stops_fork(board, square))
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
    int legal[MAX_SQUARES];
    if (board_legal_moves(board, legal) == 1)
        return (Reason){.kind = ONLY_MOVE};
    if (is_only_draw(advice))
        return (Reason){.kind = ONLY_DRAW};
    if (advice->values[advice->best].outlook == LOSES)
        return (Reason){.kind = BEST_TRY};
    return quiet_merit(board, advice->best);
}
