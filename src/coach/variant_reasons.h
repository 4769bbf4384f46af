// Reasons that only one variant has. Each function gives NO_SIMPLE_REASON if none of them holds.
#ifndef TTT_COACH_VARIANT_REASONS_H
#define TTT_COACH_VARIANT_REASONS_H

#include "coach/reason.h"

#define NO_REASON ((Reason){.kind = NO_SIMPLE_REASON, .owner = NO_MARK})

// Completes a reason whose lines have just been looked for. Returns whether there are any.
static inline bool found(Reason *reason, ReasonKind kind, Mark owner, int line_count) {
    reason->kind = kind;
    reason->owner = owner;
    reason->line_count = line_count;
    return line_count > 0;
}

// For a reason that needs two lines or more.
static inline int if_several(int count) {
    return count > 1 ? count : 0;
}

static inline Reason without_lines(ReasonKind kind) {
    return (Reason){.kind = kind, .owner = NO_MARK};
}

// Whether the mark that the side to move is about to lose is all that blocks a line, so that every
// move loses at once. False in any other variant.
bool unblockable_threat(const Board *board, Run *line);

// For a move that neither wins at once nor loses.
Reason vanishing_merit(const Board *board, int square);
Reason ultimate_merit(const Board *board, int square);

// For a mistake that neither misses a win at once nor allows one. `played` and `better` are moves
// on the board.
Reason vanishing_fault(const Board *board, int played, int better);
Reason ultimate_fault(const Board *board, int played, int better);

#endif
