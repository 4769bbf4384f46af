// The exports that run a job. A worker's copy of the module uses nothing else.
#include "base/numbers.h"
#include "wasm/exports.h"

#ifdef __wasm__
// Grows the module's memory to hold `bytes` for the engine. NULL if the browser has none to give.
static void *claim_memory(size_t bytes) {
    enum { PAGE = 65536 };
    static size_t first_page;
    size_t pages = __builtin_wasm_memory_size(0);
    if (first_page == 0)
        first_page = pages;
    if (__builtin_wasm_memory_grow(0, first_page + bytes / PAGE - pages) == SIZE_MAX)
        return NULL;
    return (void *)(first_page * PAGE); // NOLINT(performance-no-int-to-ptr)
}
#else
static void *claim_memory(size_t bytes) {
    static uint64_t memory[ENGINE_USUAL_BYTES / sizeof(uint64_t)];
    return bytes <= sizeof memory ? memory : NULL;
}
#endif

static double read_clock(void *unused) {
    (void)unused;
    return host_stopwatch();
}

void export_think(int most_ms) {
    // The least is always there, so a search goes ahead even if more is refused.
    static uint64_t least[ENGINE_MIN_BYTES / sizeof(uint64_t)];
    static Engine engine;
    static size_t engine_bytes = ENGINE_MIN_BYTES;
    if (!engine.scratch)
        engine_init(&engine, least, sizeof least);

    Mail *mail = export_mail();
    Job job = mail->job;
    void *more = job_memory(&job) > engine_bytes ? claim_memory(job_memory(&job)) : NULL;
    if (more) {
        engine_bytes = job_memory(&job);
        engine_init(&engine, more, engine_bytes);
    }
    job.time_ms = lesser(job.time_ms, most_ms);
    job_run(&job, &engine, (Clock){read_clock, NULL}, &mail->answer);
}
