#include "coach/reason.h"

#include "coach/variant_reasons.h"
#include "rules/lines.h"
#include "rules/ultimate.h"
#include "rules/vanishing.h"

static int lines_completed(const Board *board, int square, Run lines[DIRECTIONS]) {
    Board after = board_after(board, square);
    return board_final_runs(&after, lines);
}

static int open_threes_blocked(const Board *board, int square, Run lines[MAX_REASON_LINES]) {
    Board after = board_after(board, square);
    int count = 0;
    Run left;
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        count += open_three_at(board, square, direction, after.turn, &lines[count]) &&
                 !open_three_at(&after, lines[count].from, direction, after.turn, &left);
    return count;
}

// The arms of the opponent's fork, if this move leaves none anywhere.
static int fork_stopped(const Board *board, int square, Run lines[MAX_REASON_LINES]) {
    Board after = board_after(board, square);
    return find_fork(&after, after.turn, false, lines) ? 0
                                                       : find_fork(board, after.turn, false, lines);
}

// The lines through the square that hold `marks` of the owner's and none of the other side's. It
// lists the first in each direction, and counts all in `total`.
static int open_lines(const Board *board, int square, Mark owner, int marks,
                      Run lines[MAX_REASON_LINES], int *total) {
    int count = 0, length = board->rules.line;
    bool listed[DIRECTIONS] = {0};
    *total = 0;
    for (Line line = {0}; line_next(board, &line);) {
        Run run = {line.first, line.first + (length - 1) * line.stride, length,
                   (Direction)((line.cursor - 1) % DIRECTIONS)};
        if (line.marks[owner] != marks || line.marks[other_mark(owner)] > 0 ||
            !run_holds(&run, square))
            continue;
        ++*total;
        if (!listed[run.direction])
            lines[count++] = run;
        listed[run.direction] = true;
    }
    return count;
}

// The line through the square that is furthest along, whoever has it.
static Reason place_in_lines(const Board *board, int square) {
    if (!variant_of(&board->rules)->lines_lie_anywhere)
        return NO_REASON;
    Mark self = board->turn, opponent = other_mark(self);
    Reason reason;
    int total;
    for (int marks = board->rules.line - 1; marks > 0; marks--)
        if (found(&reason, BUILDS_LINE, self,
                  open_lines(board, square, self, marks, reason.lines, &total)) ||
            found(&reason, HINDERS_LINE, opponent,
                  open_lines(board, square, opponent, marks, reason.lines, &total)))
            return reason;
    // Empty lines are a reason only where they are few enough to be shown, one in each direction.
    int count = open_lines(board, square, self, 0, reason.lines, &total);
    return count == total && found(&reason, ON_OPEN_LINES, self, if_several(count)) ? reason
                                                                                    : NO_REASON;
}

static Reason quiet_merit(const Board *board, int square, bool winning) {
    Mark self = board->turn, opponent = other_mark(self);
    Reason reason;
    Run *lines = reason.lines;
    if (found(&reason, MAKES_DOUBLE_THREAT, self,
              if_several(attacks_from(board, square, self, lines))))
        return reason;
    // A move that wins is played for its attack, whatever it also stops.
    if (!winning &&
        (found(&reason, BLOCKS_OPEN_THREE, opponent, open_threes_blocked(board, square, lines)) ||
         found(&reason, STOPS_FORK, opponent, fork_stopped(board, square, lines))))
        return reason;
    if (found(&reason, MAKES_THREAT, self, threats_after(board, square, self, lines)) ||
        found(&reason, MAKES_OPEN_THREE, self, attacks_from(board, square, self, lines)) ||
        found(&reason, STOPS_DOUBLE_THREAT, opponent,
              if_several(attacks_from(board, square, opponent, lines))))
        return reason;
    // A four's line is whole, and an open three's is shorter.
    if (found(&reason, STOPS_OPEN_THREE, opponent, attacks_from(board, square, opponent, lines)) &&
        lines[0].length < board->rules.line)
        return reason;
    return place_in_lines(board, square);
}

static bool is_only_draw(const Board *board, const Advice *advice) {
    int losing = 0, legal[MAX_SQUARES];
    for (int square = 0; square < MAX_SQUARES; square++)
        losing += advice->values[square].outlook == LOSES;
    return advice->complete && losing == board_legal_moves(board, legal) - 1 &&
           advice->values[advice->best].outlook == DRAWS;
}

Reason reason_for(const Board *board, const Advice *advice) {
    int square = advice->best, legal[MAX_SQUARES];
    Outlook outlook = advice->values[square].outlook;
    Mark self = board->turn, opponent = other_mark(self);
    bool misere = board->rules.misere;
    Reason reason = NO_REASON;
    Run *lines = reason.lines;
    if (!misere && found(&reason, COMPLETES_LINE, self, lines_completed(board, square, lines)))
        return reason;
    if (board_legal_moves(board, legal) == 1)
        return without_lines(ONLY_MOVE);
    // Its threats depend on where a side is sent, so the usual ones mean nothing there.
    if (board->rules.variant == &ULTIMATE)
        return outlook == LOSES              ? without_lines(BEST_TRY)
               : is_only_draw(board, advice) ? without_lines(ONLY_DRAW)
                                             : ultimate_merit(board, square);
    // A block that only delays the end would be a false comfort, unless its value is told too.
    if (outlook == LOSES) {
        if (!found(&reason, CANNOT_BLOCK, opponent, unblockable_threat(board, lines)) &&
            !found(&reason, BLOCKS_OPEN_THREE, opponent, open_threes_blocked(board, square, lines)))
            found(&reason, BEST_TRY, opponent, threats_of(board, opponent, lines));
        return reason;
    }
    if (found(&reason, BLOCKS_LINE, opponent, threat_on(board, square, opponent, lines)) ||
        found(&reason, MAKES_FORK, self, if_several(threats_after(board, square, self, lines))))
        return reason;
    if (is_only_draw(board, advice))
        return without_lines(ONLY_DRAW);
    if (misere)
        return board_completing_move(board, self) != NO_SQUARE &&
                       !lines_completed(board, square, lines)
                   ? without_lines(AVOIDS_LINE)
                   : NO_REASON;
    if (board->rules.variant == &VANISHING)
        return vanishing_merit(board, square);
    return quiet_merit(board, square, outlook == WINS);
}
