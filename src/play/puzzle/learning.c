#include "play/puzzle/learning.h"

#include "coach/exercises.h"
#include "coach/traps.h"

bool course_has_traps(const Course *course) {
    return rules_equal(&course->lesson_rules, &STANDARD_RULES);
}

int lesson_length(const Idea *idea) {
    return idea ? LESSON_STEPS : TRAPS;
}

static PuzzleProgress position_of(const Idea *idea, int step) {
    return (PuzzleProgress){idea ? LESSON_PUZZLE : TRAP_PUZZLE, .idea = idea, .step = step};
}

static bool is_solved(const SolvedList *solved, const Idea *idea, int step) {
    return solved_find(solved, lesson_id(idea, step));
}

int lesson_solved(const SolvedList *solved, const Idea *idea) {
    int count = 0;
    for (int step = 0; step < lesson_length(idea); step++)
        count += is_solved(solved, idea, step);
    return count;
}

bool lesson_has_ended(const SolvedList *solved, const PuzzleProgress *progress) {
    return progress->is_repeat ? progress->step + 1 == lesson_length(progress->idea)
                               : lesson_is_passed(solved, progress->idea);
}

// Goes round, and so comes back to any that was skipped or failed. In a lesson that has been
// passed, it is the one at `first`.
static PuzzleProgress unsolved_from(const SolvedList *solved, const Idea *idea, int first) {
    int length = lesson_length(idea), passed = 0;
    while (passed < length && is_solved(solved, idea, (first + passed) % length))
        passed++;
    return position_of(idea, (first + passed) % length);
}

PuzzleProgress lesson_begin(const SolvedList *solved, const Idea *idea) {
    return unsolved_from(solved, idea, 0);
}

PuzzleProgress course_puzzle(const Course *course, uint64_t seed) {
    return (PuzzleProgress){COURSE_PUZZLE,
                            .idea = &course->ideas[scramble(seed) % (uint64_t)course->count]};
}

static PuzzleProgress after_lesson(const SolvedList *solved, const Idea *idea, uint64_t seed) {
    if (!idea)
        return course_puzzle(course_for(&STANDARD_RULES), seed);
    const Course *course = course_of(idea);
    if (idea + 1 < course->ideas + course->count)
        return lesson_begin(solved, idea + 1);
    return course_has_traps(course) ? lesson_begin(solved, NULL) : course_puzzle(course, seed);
}

PuzzleProgress learning_next(const SolvedList *solved, const PuzzleProgress *last, uint64_t seed) {
    const Idea *idea = last->idea;
    if (last->source == IDEA_PUZZLE)
        return (PuzzleProgress){IDEA_PUZZLE, .idea = idea};
    if (last->source == COURSE_PUZZLE)
        return course_puzzle(course_of(idea), seed);
    return lesson_has_ended(solved, last) ? after_lesson(solved, idea, seed)
                                          : unsolved_from(solved, idea, last->step + 1);
}

// A lesson's positions are the same for everyone, so that a class can talk about them.
PuzzleOrder learning_order(const PuzzleProgress *progress, int grade, uint64_t seed) {
    if (progress->source == TRAP_PUZZLE)
        return (PuzzleOrder){.seed = seed, .kind = ORDER_TRAP, .step = progress->step};
    if (progress->source == LESSON_PUZZLE)
        return (PuzzleOrder){.kind = ORDER_LESSON, .idea = progress->idea, .step = progress->step};
    return (PuzzleOrder){grade, seed, ORDER_IDEA, progress->idea};
}
