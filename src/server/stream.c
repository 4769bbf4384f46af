#include "server/stream.h"

#include <stdio.h>
#include <string.h>

#include "server/limits.h"

// A chunk is its length in four hexadecimal digits, CR LF, its contents, and CR LF.
enum { HEAD = 6, TAIL = 2 };

Chunk stream_comment(void) {
    static const char COMMENT[] = "0003\r\n:\n\n\r\n";
    return (Chunk){COMMENT, strlen(COMMENT)};
}

Chunk stream_event(const char *text, size_t length) {
    static const char FIELD[] = "data: ";
    static char bytes[HEAD + (MAX_TEXT_BYTES + 1) * sizeof FIELD + sizeof "\n\r\n"];
    _Static_assert(sizeof bytes <= 0xffff, "four digits hold the length");

    // Each line of the text is a field.
    char *end = stpcpy(bytes + HEAD, FIELD);
    for (size_t i = 0; i < length; i++) {
        *end++ = text[i];
        if (text[i] == '\n')
            end = stpcpy(end, FIELD);
    }
    end = stpcpy(end, "\n\n\r\n");

    char head[HEAD + 1];
    snprintf(head, sizeof head, "%04x\r\n", (unsigned short)(end - bytes - HEAD - TAIL));
    memcpy(bytes, head, HEAD);
    return (Chunk){bytes, end - bytes};
}

Chunk stream_unchunked(Chunk chunk) {
    return (Chunk){chunk.bytes + HEAD, chunk.length - HEAD - TAIL};
}
