#include "coach/puzzle_kinds.h"

#include "base/numbers.h"
#include "rules/ultimate.h"
#include "rules/vanishing.h"
#include "search/line/sparring.h"

// A seed draws a row by its index, so a change here changes the puzzle of every seed and day.
static const PuzzleKind KINDS[] = {
    {{3, 3, 3}, 1, 1, 2, 5, 1, 100},

    {{3, 3, 3}, 2, 3, 3, 7, 2, 100},
    {{4, 3, 3}, 2, 2, 3, 8, 2, 100},
    {{4, 4, 3}, 2, 2, 3, 12, 2, 100},
    {{5, 4, 4}, 2, 2, 3, 14, 2, 100},
    {{5, 5, 4}, 2, 2, 3, 17, 2, 100},

    {{5, 5, 4}, 3, 3, 4, 17, 3, 90},
    {{6, 5, 4}, 3, 3, 4, 22, 3, 90},
    {{6, 6, 4}, 3, 3, 4, 28, 3, 90},
    {{3, 3, 3, false, &VANISHING}, 3, 3, 4, VANISHING_MOVE_LIMIT - 6, 2, 100},

    {{7, 6, 4}, 4, 4, 5, 32, 3, 90},
    {{7, 7, 4}, 4, 4, 5, 39, 3, 90},
    {{9, 9, 5}, 4, 4, 5, 67, .spar = spar_to_combination},
    {{9, 9, 5}, 4, 4, 4, 67, 3, 90},
    {{9, 9, 3, false, &ULTIMATE}, 4, 4, 5, 30, 2, 30},

    {{15, 15, 5}, 5, 5, 8, 209, .spar = spar_to_combination},
};

const PuzzleKind *draw_puzzle_kind(Random *random, int grade) {
    const PuzzleKind *kind;
    do
        kind = &KINDS[random_below(random, COUNT_OF(KINDS))];
    while (kind->grade != grade);
    return kind;
}
