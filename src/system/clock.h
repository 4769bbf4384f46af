// The operating system's time, for the native hosts.
#ifndef TTT_SYSTEM_CLOCK_H
#define TTT_SYSTEM_CLOCK_H

#include "search/budget.h"

// Milliseconds since some fixed moment. Setting the date does not affect it.
double system_now_ms(void);

// The same for the app, which counts whole milliseconds and would drop a fraction at each step.
double system_whole_ms(void);

Clock system_clock(void);

#endif
