// Unpacks a zlib stream (RFC 1950 and 1951), for browsers that have no DecompressionStream.
#ifndef TTT_TRANSLATOR_INFLATE_H
#define TTT_TRANSLATOR_INFLATE_H

#include <stdint.h>

// Returns the number of bytes written. The checksum is not read.
int inflate_input(uint8_t *output, int capacity);

#endif
