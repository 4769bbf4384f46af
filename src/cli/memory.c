#include "cli/memory.h"

#include <stdlib.h>
#include <sys/mman.h>

#include "cli/report.h"

enum { MEGABYTE = 1 << 20, SPARE_BYTES = 2 * MEGABYTE };

bool memory_is_available(uint64_t bytes) {
    if (bytes > SIZE_MAX - SPARE_BYTES)
        return false;
    size_t size = (size_t)bytes + SPARE_BYTES;
    void *trial = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    return trial != MAP_FAILED && munmap(trial, size) == 0;
}

void *memory_take(size_t bytes, const char *purpose) {
    void *memory = memory_is_available(bytes) ? calloc(1, bytes) : NULL;
    if (!memory)
        exit((int)report(EXIT_SYSTEM, "cannot get %zu MB of memory for %s",
                         (bytes + MEGABYTE - 1) / MEGABYTE, purpose));
    return memory;
}
