#include "coach/variants/coaching.h"

#include "base/numbers.h"
#include "rules/ultimate.h"
#include "rules/vanishing.h"

static const struct {
    const Variant *variant;
    const Coaching *coaching;
} COACHED[] = {
    {&VANISHING, &VANISHING_COACHING},
    {&ULTIMATE, &ULTIMATE_COACHING},
};

const Course *const COURSES[] = {&THREE_IN_A_ROW, &FIVE_IN_A_ROW, &ULTIMATE_COURSE,
                                 &VANISHING_COURSE, NULL};

const Coaching *coaching_for(const Board *board) {
    for (int i = 0; i < COUNT_OF(COACHED); i++)
        if (COACHED[i].variant == board->rules.variant)
            return COACHED[i].coaching;
    return &LINE_COACHING;
}
