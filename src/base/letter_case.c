#include "base/letter_case.h"

#include "base/numbers.h"

// Every `step`th code point from `first` to `last` is a capital, whose small letter lies `offset`
// further on. The values are from the Unicode Character Database.
static const struct {
    int first, last, step, offset;
} CAPITALS[] = {
    {'A', 'Z', 1, 32},
    // Latin with accents, with Turkish İ and ı read as i, and Vietnamese.
    {0xc0, 0xd6, 1, 32},
    {0xd8, 0xde, 1, 32},
    {0x100, 0x12e, 2, 1},
    {0x130, 0x130, 1, 'i' - 0x130},
    {0x131, 0x131, 1, 'i' - 0x131},
    {0x132, 0x136, 2, 1},
    {0x139, 0x147, 2, 1},
    {0x14a, 0x176, 2, 1},
    {0x178, 0x178, 1, 0xff - 0x178},
    {0x179, 0x17d, 2, 1},
    {0x18f, 0x18f, 1, 0x259 - 0x18f},
    {0x1a0, 0x1a4, 2, 1},
    {0x1af, 0x1af, 1, 1},
    {0x1cd, 0x1db, 2, 1},
    {0x1de, 0x1ee, 2, 1},
    {0x1f8, 0x21e, 2, 1},
    {0x1e00, 0x1e94, 2, 1},
    {0x1e9e, 0x1e9e, 1, 0xdf - 0x1e9e},
    {0x1ea0, 0x1efe, 2, 1},
    // Greek, with the final sigma read as the usual one.
    {0x386, 0x386, 1, 38},
    {0x388, 0x38a, 1, 37},
    {0x38c, 0x38c, 1, 64},
    {0x38e, 0x38f, 1, 63},
    {0x391, 0x3ab, 1, 32},
    {0x3c2, 0x3c2, 1, 1},
    // Cyrillic, Armenian, and the wide Latin of East Asian keyboards.
    {0x400, 0x40f, 1, 80},
    {0x410, 0x42f, 1, 32},
    {0x460, 0x480, 2, 1},
    {0x48a, 0x4be, 2, 1},
    {0x4c1, 0x4cd, 2, 1},
    {0x4d0, 0x52e, 2, 1},
    {0x531, 0x556, 1, 48},
    {0xff21, 0xff3a, 1, 32},
};

int fold_case(int code) {
    int ranges = code < 0x80 ? 1 : COUNT_OF(CAPITALS);
    for (int i = 0; i < ranges; i++)
        if (code >= CAPITALS[i].first && code <= CAPITALS[i].last &&
            (code - CAPITALS[i].first) % CAPITALS[i].step == 0)
            return code + CAPITALS[i].offset;
    return code;
}
