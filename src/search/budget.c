#include "search/budget.h"

enum { WORK_BETWEEN_READINGS = 20000 };

static double clock_ms(const Budget *budget) {
    return budget->clock.now_ms ? budget->clock.now_ms(budget->clock.context) : 0;
}

// On the deadline's scale: the clock, or the work done.
static double progress(const Budget *budget) {
    double now = clock_ms(budget);
    if (!budget->counts_work)
        return now;
    return now < budget->limit_ms ? (double)budget->work / (double)MS_OF_WORK : NO_TIME_LIMIT;
}

Budget budget_of(Clock clock, double duration_ms) {
    Budget budget = {.clock = clock, .credit = WORK_BETWEEN_READINGS};
    budget.deadline = progress(&budget) + duration_ms;
    return budget;
}

Budget budget_of_work(double work_ms, Clock clock, double limit_ms) {
    Budget budget = budget_of(clock, limit_ms);
    budget.counts_work = true;
    budget.limit_ms = budget.deadline;
    budget.deadline = work_ms;
    return budget;
}

void budget_read_clock(Budget *budget) {
    budget->work += (uint64_t)(WORK_BETWEEN_READINGS - budget->credit);
    budget->credit = WORK_BETWEEN_READINGS;
    bool capped = budget->work_cap && budget->work >= budget->work_cap;
    budget->spent = (progress(budget) >= budget->deadline || capped) && !budget->waived;
}

void budget_cap(Budget *budget, int work_ms) {
    budget_read_clock(budget);
    budget->work_cap = budget->work + (uint64_t)work_ms * MS_OF_WORK;
}

void budget_lift_cap(Budget *budget) {
    budget->work_cap = 0;
    budget_read_clock(budget);
}

void budget_waive(Budget *budget) {
    budget->waived = true;
    budget->spent = false;
}

double budget_share(Budget *budget, int percent) {
    double whole = budget->deadline, now = progress(budget);
    if (whole > now)
        budget->deadline = now + (whole - now) * percent / 100;
    return whole;
}

void budget_restore(Budget *budget, double deadline) {
    budget->deadline = deadline;
    budget_read_clock(budget);
}
