// The puzzles that have been solved. Nothing is ever taken out, so no clock can lose one.
#ifndef TTT_STORE_SOLVED_H
#define TTT_STORE_SOLVED_H

#include "store/game.h"
#include "store/id_index.h"
#include "store/puzzle_progress.h"
#include "store/source.h"

typedef struct {
    PuzzleProgress progress;
    Stamp when;
    // Of a daily puzzle: when the next day ends, in the time zone where it was solved.
    Stamp next_day_ends;
    bool unsaved;
} Solved;

typedef struct {
    IdIndex index;
    Solved at[MAX_INDEXED];
} SolvedList;

// A daily puzzle is known by its date, a lesson's by its place, and any other by its position.
GameId lesson_id(const Idea *idea, int step);
GameId daily_id(Day day);
GameId puzzle_id(const Record *record, const PuzzleProgress *progress);

// NULL if it has not been solved.
const Solved *solved_find(const SolvedList *list, GameId id);

// Of two copies, the earlier solving stands. Returns false if there is no room for it.
bool solved_merge(SolvedList *list, GameId id, const Solved *solved, Source source);

// The longest run of daily puzzles that can still be continued. A day is missed only if it passed
// both in the time zone of the solving before it and in that of the solving after.
int days_in_a_row(const SolvedList *list, Day today, Stamp now);

#endif
