// Reasons in the line game: forks, fours and threes, and failing those a square's open lines.
#include "coach/variants/coaching.h"
#include "rules/lines.h"
#include "rules/variant.h"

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

static Reason merit(const Board *board, int square, bool winning) {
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

static bool find_open_three(const Board *board, Mark mark, Run *line) {
    for (int square = 0; square < rules_squares(&board->rules); square++)
        for (Direction direction = 0; direction < DIRECTIONS; direction++)
            if (board->marks[square] == mark && open_three_at(board, square, direction, mark, line))
                return true;
    return false;
}

// One that the side to move can make after the mistake, and not after the better move.
static int double_threat_allowed(const Board *after, const Board *instead,
                                 Run lines[MAX_REASON_LINES]) {
    Run unused[MAX_REASON_LINES];
    for (int square = 0; square < rules_squares(&after->rules); square++) {
        int count = attacks_from(after, square, after->turn, lines);
        if (count > 1 && attacks_from(instead, square, after->turn, unused) < 2)
            return count;
    }
    return 0;
}

static Reason fault(const Board *board, int played, const MoveVerdict *verdict) {
    Board after = board_after(board, played), instead = board_after(board, verdict->square);
    Mark self = board->turn, opponent = after.turn;
    Reason reason;
    Run *lines = reason.lines;
    if (verdict->alternative.outlook == WINS &&
        found(&reason, MISSES_FORK, self, if_several(threats_of(&instead, self, lines))))
        return reason;
    if (verdict->played.outlook != LOSES)
        return NO_REASON;
    // An opponent who must block first has no time for a slower attack.
    bool has_time = threats_of(&after, self, lines) == 0;
    if ((has_time &&
         found(&reason, LEAVES_OPEN_THREE, opponent, find_open_three(&after, opponent, lines))) ||
        found(&reason, ALLOWS_FORK, opponent, find_fork(&after, opponent, true, lines)) ||
        (has_time && found(&reason, ALLOWS_DOUBLE_THREAT, opponent,
                           double_threat_allowed(&after, &instead, lines))))
        return reason;
    return NO_REASON;
}

const Coaching LINE_COACHING = {merit, fault};
