// All that `solve` is asked about one position, found within one budget.
#ifndef TTT_CLI_FINDINGS_H
#define TTT_CLI_FINDINGS_H

#include "search/continuation.h"
#include "search/solver.h"

typedef struct {
    bool with_moves, with_continuation; // what is asked
    Solution whole;
    int count;
    Solution moves[MAX_SQUARES];
    Continuation continuation; // if proven, it begins with the move of `whole`
    uint64_t nodes;
} Findings;

// Fills in findings that hold only what is asked.
void investigate(Engine *engine, const Board *board, Findings *findings);

#endif
