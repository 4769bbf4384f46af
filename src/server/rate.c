#include "server/rate.h"

bool rate_allows(Rate *rate, int a_second, int burst, int64_t now) {
    const int64_t now_us = now * 1000, each_us = 1000000 / a_second;
    if (rate_is_rested(rate, now))
        rate->empty_at_us = now_us;
    if (rate->empty_at_us - now_us > burst * each_us)
        return false;
    rate->empty_at_us += each_us;
    return true;
}

bool rate_is_rested(const Rate *rate, int64_t now) {
    return rate->empty_at_us <= now * 1000;
}
