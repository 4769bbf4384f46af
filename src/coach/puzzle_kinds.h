// The games in which puzzles are set, and the wins that are looked for in each.
#ifndef TTT_COACH_PUZZLE_KINDS_H
#define TTT_COACH_PUZZLE_KINDS_H

#include "base/random.h"
#include "rules/record.h"
#include "search/engine.h"

typedef struct {
    Rules rules;
    uint8_t grade, shortest, longest;
    uint8_t most_left; // no puzzle is set while the game can last longer than this
    uint8_t sight;     // the players notice wins of so many moves, if shorter than the puzzle's
    uint8_t blur;      // of their ranking of the squares, in percent
    // Optional: quicker players in place of those, who stop at a likely puzzle.
    bool (*spar)(Engine *engine, Random *random, int shortest, int longest, Record *record);
} PuzzleKind;

const PuzzleKind *draw_puzzle_kind(Random *random, int grade);

#endif
