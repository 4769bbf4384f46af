// The format of an event stream. Each piece is made once for all listeners, as an HTTP chunk.
#ifndef TTT_SERVER_STREAM_H
#define TTT_SERVER_STREAM_H

#include <stddef.h>

typedef struct {
    const char *bytes;
    size_t length;
} Chunk;

Chunk stream_comment(void);

// Takes up to MAX_TEXT_BYTES. The result lasts until the next call.
Chunk stream_event(const char *text, size_t length);

Chunk stream_unchunked(Chunk chunk);

#endif
