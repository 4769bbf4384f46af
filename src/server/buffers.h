// Counts the memory that libevent holds, which is nearly all for connections.
#ifndef TTT_SERVER_BUFFERS_H
#define TTT_SERVER_BUFFERS_H

#include <stdbool.h>

// Must come before any other call of libevent.
void buffers_start_counting(void);

bool buffers_are_full(void);

#endif
