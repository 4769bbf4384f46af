#include "cli/play/variants/drawing.h"

#include "rules/ultimate.h"

extern const Drawing ULTIMATE_DRAWING;

static const struct {
    const Variant *variant;
    const Drawing *drawing;
} DRAWINGS[] = {{&ULTIMATE, &ULTIMATE_DRAWING}};

const Drawing *drawing_of(const Board *board) {
    static const Drawing PLAIN = {0};
    for (int i = 0; i < COUNT_OF(DRAWINGS); i++)
        if (DRAWINGS[i].variant == board->rules.variant)
            return DRAWINGS[i].drawing;
    return &PLAIN;
}
