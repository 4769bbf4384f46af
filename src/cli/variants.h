// What the commands do differently for a variant.
#ifndef TTT_CLI_VARIANTS_H
#define TTT_CLI_VARIANTS_H

#include "rules/board.h"

#define VARIANT_NAMES "vanishing or ultimate"
#define VARIANT_HELP                                                                               \
    "  --variant NAME vanishing (three marks each) or ultimate (nine small boards)\n"

typedef struct {
    const Variant *variant;
    double solve_limit_ms; // unless --time is given
    // Optional: prints what a puzzle on paper needs besides its board.
    void (*print_rules)(const Board *board);
} CommandVariant;

const CommandVariant *command_variant(const Board *board);

#endif
