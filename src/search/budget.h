// How long a search may run: on a clock that the host supplies, or by a count of its own work.
#ifndef TTT_SEARCH_BUDGET_H
#define TTT_SEARCH_BUDGET_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    double (*now_ms)(void *context);
    void *context;
} Clock;

#define NO_TIME_LIMIT 1e300

// Work is counted in units of about 10 ns.
enum { MS_OF_WORK = 100000 };

typedef struct {
    Clock clock;
    double deadline; // in ms on the clock, or in MS_OF_WORK if `counts_work`
    uint64_t nodes;
    int credit; // work left before the clock is read again
    bool spent, waived;
    bool counts_work;
    uint64_t work, work_cap; // the cap is 0 if there is none
    double limit_ms; // if `counts_work`, the time on the clock at which it stops all the same
} Budget;

// A clock without a function never runs out.
Budget budget_of(Clock clock, double duration_ms);

// Runs out at the same node on every run and platform, unless the clock reaches `limit_ms` first.
// `work_ms` is in MS_OF_WORK.
Budget budget_of_work(double work_ms, Clock clock, double limit_ms);

// Brings the deadline forward to a share of the time left. Returns the old one, for budget_restore.
double budget_share(Budget *budget, int percent);
void budget_restore(Budget *budget, double deadline);

// Until the cap is lifted, it also runs out after this much more work. Caps do not nest.
void budget_cap(Budget *budget, int work_ms);
void budget_lift_cap(Budget *budget);

// For a question that is sure to end without it: this budget no longer runs out.
void budget_waive(Budget *budget);

void budget_read_clock(Budget *budget);

// Counts a node, and tells whether the search must stop.
static inline bool budget_charge(Budget *budget, int work) {
    budget->nodes++;
    budget->credit -= work;
    if (budget->credit < 0)
        budget_read_clock(budget);
    return budget->spent;
}

#endif
