#include "server/buffers.h"

#include <event2/event.h>
#include <stddef.h>
#include <stdlib.h>

#include "server/fail.h"
#include "server/limits.h"

// Stands before each block.
typedef struct {
    _Alignas(max_align_t) size_t size;
} Header;

static size_t held_bytes;

static void *resize(void *block, size_t size) {
    Header *header = block ? (Header *)block - 1 : NULL;
    if (header)
        held_bytes -= header->size;
    header = or_fail(realloc(header, sizeof *header + size));
    header->size = sizeof *header + size;
    held_bytes += header->size;
    return header + 1;
}

static void *allocate(size_t size) {
    return resize(NULL, size);
}

static void release(void *block) {
    if (!block)
        return;
    Header *header = (Header *)block - 1;
    held_bytes -= header->size;
    free(header);
}

void buffers_start_counting(void) {
    event_set_mem_functions(allocate, resize, release);
}

bool buffers_are_full(void) {
    return held_bytes >= MAX_BUFFER_BYTES;
}
