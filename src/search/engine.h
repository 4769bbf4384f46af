// The memory that searches work in. It all comes from the host, and need not be cleared.
#ifndef TTT_SEARCH_ENGINE_H
#define TTT_SEARCH_ENGINE_H

#include "search/budget.h"
#include "search/claim.h"
#include "search/team.h"
#include "search/transpositions.h"

enum {
    ENGINE_MIN_BYTES = 1 << 20,
    ENGINE_MIN_SCRATCH_BYTES = 320 << 10,
    // The wide prover's line lists for the longest game on the largest board fit in this.
    ENGINE_MAX_SCRATCH_BYTES = 11 << 20,
    // Full scratch and a table of 32 MiB.
    ENGINE_USUAL_BYTES = ENGINE_MAX_SCRATCH_BYTES + (32 << 20),
};

typedef struct {
    TranspositionTable transpositions;
    void *scratch; // for one search at a time
    size_t scratch_bytes;
    size_t host_bytes; // all that engine_init was given
    Budget budget;     // the host sets this before each question
    Team *team;        // and this, if other engines work on the same one
    // Set while a level moves or advice is sought. They gain more from an estimate than from a slow
    // proof, so a claim that would need one is left UNDECIDED.
    bool quick_proofs_only;
    // What proofs have charged, and where they stop. Searches take turns by this and not by the
    // clock, so that they go the same way on every run.
    uint64_t work, work_limit;
} Engine;

// `memory` is aligned to 8 bytes, and holds at least ENGINE_MIN_BYTES.
void engine_init(Engine *engine, void *memory, size_t bytes);

// Forgets all but the budget, and from now on uses at most `bytes` of the host's memory. That is
// at least ENGINE_MIN_BYTES, and SIZE_MAX gives all of it back.
void engine_restart(Engine *engine, size_t bytes);

// Forgets what searches have learned, so that no answer depends on earlier ones. Only an analysis
// of a whole game is kept, which is the same every time: see Methods.keeps_analysis.
void engine_forget(Engine *engine);

// Lets proofs do at most so much more work. Returns the old `work_limit`, to be put back.
uint64_t engine_limit_work(Engine *engine, uint64_t work);

static inline bool engine_must_stop(const Engine *engine) {
    return engine->budget.spent || engine->work > engine->work_limit;
}

// As budget_charge, for a proof.
static inline bool engine_charge(Engine *engine, int work) {
    engine->work += (uint64_t)work;
    budget_charge(&engine->budget, work);
    return engine_must_stop(engine);
}

#endif
