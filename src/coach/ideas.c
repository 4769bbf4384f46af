#include "coach/ideas.h"

#include "coach/variants/coaching.h"

const Course *course_for(const Rules *rules) {
    const Course *const *course = COURSES;
    while (*course && (rules->misere || !(*course)->covers(rules)))
        course++;
    return *course;
}

const Idea *idea_named(const char *name) {
    for (const Course *const *course = COURSES; *course; course++)
        for (int i = 0; i < (*course)->count; i++)
            if (string_equal((*course)->ideas[i].name, name))
                return &(*course)->ideas[i];
    return NULL;
}

const Course *course_of(const Idea *idea) {
    for (const Course *const *course = COURSES;; course++)
        for (int i = 0; i < (*course)->count; i++)
            if (&(*course)->ideas[i] == idea)
                return *course;
}

// A later idea builds on the earlier ones, and so says more. But a move that wins at once, or
// stops that, needs no deeper reason.
const Idea *idea_of_move(const Board *board, int square, Reason *drawn) {
    const Course *course = course_for(&board->rules);
    Mark self = board->turn, opponent = other_mark(self);
    bool is_urgent = board_winner_if(board, square, self) == self ||
                     board_winner_if(board, square, opponent) == opponent;
    for (int i = 0; course && i < course->count; i++) {
        const Idea *idea = &course->ideas[is_urgent ? i : course->count - 1 - i];
        *drawn = NO_REASON;
        if (idea->is_used(board, square, drawn))
            return idea;
    }
    *drawn = NO_REASON;
    return NULL;
}
