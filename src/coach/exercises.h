// Generates positions that can be solved only by an idea. An order gives the same one everywhere.
#ifndef TTT_COACH_EXERCISES_H
#define TTT_COACH_EXERCISES_H

#include "coach/ideas.h"
#include "coach/puzzle.h"

// A lesson has one position for each step. They grow fuller, and their wins longer.
enum { LESSON_STEPS = 5 };

// Never returns if no position fits the idea's Exercise at this step.
void make_exercise(Engine *engine, const Idea *idea, const Rules *rules, int step, uint64_t seed,
                   Puzzle *puzzle);

#endif
