// The server's one clock.
#ifndef TTT_SERVER_NOW_H
#define TTT_SERVER_NOW_H

#include <stdint.h>

// Never goes back.
int64_t now_ms(void);

#endif
