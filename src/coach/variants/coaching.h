// The part of a move's reason that depends on the variant.
#ifndef TTT_COACH_VARIANTS_COACHING_H
#define TTT_COACH_VARIANTS_COACHING_H

#include "coach/lesson.h"

// `merit` and `fault` give NO_REASON if they have nothing to say. Neither is asked about misère.
typedef struct {
    // Why the square is best, when it neither loses, nor ends the game, nor blocks or forks.
    Reason (*merit)(const Board *board, int square, bool winning);
    // What is wrong with the move `played`, when it neither misses a win at once nor allows one.
    Reason (*fault)(const Board *board, int played, const MoveVerdict *verdict);
    // Optional: finds a line of the opponent's that no move can block.
    bool (*unblockable_threat)(const Board *board, Run *line);
    // Each move limits where the reply may go, so blocks and forks explain nothing.
    bool sends_opponent;
    // Optional: gives the idea, the key and the lines to a lesson whose move allows a win.
    void (*name_loss)(const Board *board, Lesson *lesson);
} Coaching;

extern const Coaching LINE_COACHING, VANISHING_COACHING, ULTIMATE_COACHING;

extern const Course THREE_IN_A_ROW, FIVE_IN_A_ROW, ULTIMATE_COURSE, VANISHING_COURSE;

// A variant that has no row of its own is coached as the line game is.
const Coaching *coaching_for(const Board *board);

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

#endif
