// A leaky bucket, as in nginx's limit_req.
#ifndef TTT_SERVER_RATE_H
#define TTT_SERVER_RATE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int64_t empty_at_us;
} Rate;

// Counts one more, unless the bucket is full.
bool rate_allows(Rate *rate, int a_second, int burst, int64_t now);

bool rate_is_rested(const Rate *rate, int64_t now);

#endif
