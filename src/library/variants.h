// The variant that each of the public flags names.
#ifndef TTT_LIBRARY_VARIANTS_H
#define TTT_LIBRARY_VARIANTS_H

#include "base/numbers.h"
#include "rules/ultimate.h"
#include "rules/vanishing.h"
#include "tictactoe.h"

// NULL unless `flag` is exactly one variant's.
static inline const Variant *variant_with_flag(unsigned flag) {
    static const struct {
        unsigned flag;
        const Variant *variant;
    } FLAGGED[] = {{TTT_VANISHING, &VANISHING}, {TTT_ULTIMATE, &ULTIMATE}};
    for (int i = 0; i < COUNT_OF(FLAGGED); i++)
        if (FLAGGED[i].flag == flag)
            return FLAGGED[i].variant;
    return NULL;
}

#endif
