// The memory that searches work in. It all comes from the host, and need not be cleared.
#ifndef TTT_SEARCH_ENGINE_H
#define TTT_SEARCH_ENGINE_H

#include "search/budget.h"
#include "search/claim.h"
#include "search/transpositions.h"

enum {
    ENGINE_MIN_BYTES = 1 << 20,
    ENGINE_MIN_SCRATCH_BYTES = ENGINE_MIN_BYTES / 4,
    // The wide prover's line lists for the longest game on the largest board fit in this.
    ENGINE_MAX_SCRATCH_BYTES = 11 << 20,
    // Full scratch and a table of 32 MiB.
    ENGINE_USUAL_BYTES = ENGINE_MAX_SCRATCH_BYTES + (32 << 20),
};

typedef struct {
    TranspositionTable transpositions;
    void *scratch; // for one search at a time
    size_t scratch_bytes;
    Budget budget; // the host sets this before each question
    // Set while a level moves or advice is sought. They gain more from an estimate than from a slow
    // proof, so a claim that would need one is left UNDECIDED.
    bool quick_proofs_only;
} Engine;

// `memory` is aligned to 8 bytes, and holds at least ENGINE_MIN_BYTES.
void engine_init(Engine *engine, void *memory, size_t bytes);

#endif
