#include "system/clock.h"

#include <time.h>

double system_now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double system_whole_ms(void) {
    return (double)(long long)system_now_ms();
}

static double read_clock(void *unused) {
    (void)unused;
    return system_now_ms();
}

Clock system_clock(void) {
    return (Clock){read_clock, NULL};
}
