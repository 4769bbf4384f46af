// Only a side's two latest marks can be part of its next line, so Vanishing has no forks. A game
// is won by aiming at a square that the opponent is about to leave.
#include "rules/vanishing.h"
#include "base/numbers.h"
#include "coach/variants/coaching.h"
#include "rules/lines.h"

// Whether the mark that the side to move is about to lose is all that blocks a line.
static bool unblockable_threat(const Board *board, Run *line) {
    int freed = vanishing_next(board, board->turn);
    if (board->over || freed == NO_SQUARE)
        return false;
    for (int reply = 0; reply < rules_squares(&board->rules); reply++) {
        Board next = *board;
        if (board_place(&next, reply) && !threat_on(&next, freed, next.turn, line))
            return false;
    }
    return true;
}

static bool makes_unblockable(const Board *board, int square, Mark mark, Run *line) {
    Board after;
    return board_suppose(board, square, mark, &after) && unblockable_threat(&after, line);
}

static bool can_make_unblockable(const Board *board, Run *line) {
    for (int square = 0; square < rules_squares(&board->rules); square++)
        if (makes_unblockable(board, square, board->turn, line))
            return true;
    return false;
}

// Two marks and an empty square, where one of the two goes with their side's next move.
static bool false_line(const Board *board, Mark mark, Run *line) {
    Run runs[DIRECTIONS];
    for (int square = 0; square < rules_squares(&board->rules); square++) {
        if (board->marks[square] != NO_MARK)
            continue;
        for (int i = board_runs_through(board, square, mark, runs) - 1; i >= 0; i--)
            if (run_holds(&runs[i], vanishing_next(board, mark))) {
                *line = runs[i];
                return true;
            }
    }
    return false;
}

static bool false_threat(const Board *board, Run *line) {
    return false_line(board, other_mark(board->turn), line);
}

static Reason merit(const Board *board, int square, bool winning) {
    (void)winning;
    Mark self = board->turn, opponent = other_mark(self);
    Reason reason;
    Run *lines = reason.lines;
    if (found(&reason, MAKES_UNBLOCKABLE, self, makes_unblockable(board, square, self, lines)) ||
        found(&reason, MAKES_THREAT, self, threats_after(board, square, self, lines)) ||
        found(&reason, IGNORES_FALSE_THREAT, opponent,
              false_threat(board, lines) && !run_holds(lines, square)))
        return reason;
    return NO_REASON;
}

static Reason fault(const Board *board, int played, const MoveVerdict *verdict) {
    int better = verdict->square;
    Board after = board_after(board, played);
    Reason reason;
    Run *lines = reason.lines;
    if (found(&reason, MISSES_UNBLOCKABLE, board->turn,
              makes_unblockable(board, better, board->turn, lines)) ||
        found(&reason, ALLOWS_UNBLOCKABLE, after.turn, can_make_unblockable(&after, lines)) ||
        found(&reason, BLOCKS_FALSE_THREAT, after.turn,
              false_threat(board, lines) && run_holds(lines, played)))
        return reason;
    return NO_REASON;
}

const Coaching VANISHING_COACHING = {merit, fault, unblockable_threat};

// Ideas.

// The move passes over a line, of either side, that would lose its oldest mark.
static bool minds_oldest_mark(const Board *board, int square, Reason *drawn) {
    for (Mark mark = MARK_X; mark <= MARK_O; mark++)
        if (found(drawn, IGNORES_FALSE_THREAT, mark,
                  false_line(board, mark, drawn->lines) && !run_holds(drawn->lines, square)))
            return true;
    return false;
}

static bool aims_at_freed_square(const Board *board, int square, Reason *drawn) {
    return found(drawn, MAKES_UNBLOCKABLE, board->turn,
                 makes_unblockable(board, square, board->turn, drawn->lines));
}

static const Idea IDEAS[] = {
    {"oldest-mark",
     "learn.oldest-mark",
     "learn.oldest-mark-about",
     "ttt1-3x3-3-vanishing-x-a3-c1-b2-c3-b1-a2-b3",
     minds_oldest_mark,
     {1, 1, .fewest_moves = 6, 10}},
    {"freed-square",
     "learn.freed-square",
     "learn.freed-square-about",
     "ttt1-3x3-3-vanishing-x-b1-c1-c2-a1-a3-b3-b2",
     aims_at_freed_square,
     {2, 2, .fewest_moves = 6, 10}},
};

static bool covers(const Rules *rules) {
    return rules->variant == &VANISHING;
}

const Course VANISHING_COURSE = {"vanishing",
                                 "preset.vanishing",
                                 {3, 3, 3, .variant = &VANISHING},
                                 {3, 3, 3, .variant = &VANISHING},
                                 covers,
                                 IDEAS,
                                 COUNT_OF(IDEAS)};
