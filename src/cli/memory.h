// Large things come from the heap, so that a command needs only the memory that it uses.
#ifndef TTT_CLI_MEMORY_H
#define TTT_CLI_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Whether so many bytes can be had, and still leave the stack room to grow.
bool memory_is_available(uint64_t bytes);

// Gives zeroed memory for the caller to free, or ends the program, saying what it was for.
void *memory_take(size_t bytes, const char *purpose);

#endif
