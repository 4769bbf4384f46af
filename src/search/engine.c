#include "search/engine.h"

void engine_init(Engine *engine, void *memory, size_t bytes) {
    size_t scratch_bytes = bytes / 4 / 64 * 64;
    if (scratch_bytes < ENGINE_MIN_SCRATCH_BYTES)
        scratch_bytes = ENGINE_MIN_SCRATCH_BYTES;
    if (scratch_bytes > ENGINE_MAX_SCRATCH_BYTES)
        scratch_bytes = ENGINE_MAX_SCRATCH_BYTES;
    *engine = (Engine){
        .transpositions = {.words = (uint64_t *)memory + scratch_bytes / sizeof(uint64_t),
                           .capacity = (bytes - scratch_bytes) / sizeof(uint64_t)},
        .scratch = memory,
        .scratch_bytes = scratch_bytes,
        .host_bytes = bytes,
        .budget = budget_of((Clock){0}, NO_TIME_LIMIT),
        .work_limit = UINT64_MAX,
    };
}

void engine_restart(Engine *engine, size_t bytes) {
    Engine before = *engine;
    engine_init(engine, before.scratch, bytes < before.host_bytes ? bytes : before.host_bytes);
    engine->host_bytes = before.host_bytes;
    engine->budget = before.budget;
}

void engine_forget(Engine *engine) {
    const void *borrower = engine->transpositions.borrower;
    engine_restart(engine, SIZE_MAX);
    transpositions_lend(&engine->transpositions, borrower);
}

uint64_t engine_limit_work(Engine *engine, uint64_t work) {
    uint64_t before = engine->work_limit, now = engine->work;
    if (before > now && before - now > work)
        engine->work_limit = now + work;
    return before;
}
