#include "cli/variants.h"

#include <stdio.h>

#include "base/numbers.h"
#include "cli/report.h"
#include "rules/ultimate.h"
#include "rules/vanishing.h"
#include "search/budget.h"

static void print_vanishing_rules(const Board *board) {
    (void)board;
    puts("Each side keeps three marks: a fourth makes the oldest vanish.");
}

static void print_ultimate_rules(const Board *board) {
    (void)board;
    print_message(SENTENCE("preset.ultimate-lesson"), "\nThe first move is on one of the dots.\n");
}

// The first row serves every variant that has none.
static const CommandVariant VARIANTS[] = {
    {NULL, NO_TIME_LIMIT},
    {&VANISHING, NO_TIME_LIMIT, print_vanishing_rules},
    // Only its endings can be solved, and a search of an earlier position would never end.
    {&ULTIMATE, 10000, print_ultimate_rules},
};

const CommandVariant *command_variant(const Board *board) {
    for (int i = 1; i < COUNT_OF(VARIANTS); i++)
        if (VARIANTS[i].variant == board->rules.variant)
            return &VARIANTS[i];
    return &VARIANTS[0];
}
