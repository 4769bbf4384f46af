#include "search/ultimate/worth.h"

#include "base/numbers.h"

enum { PRODUCT_UNIT = 4096, SHARE_UNIT = 256 };

static inline int sum_of_lines(const int c[SMALL_BOARDS]) {
    return c[4] * (c[0] * c[8] + c[1] * c[7] + c[2] * c[6] + c[3] * c[5]) +
           c[0] * (c[1] * c[2] + c[3] * c[6]) + c[8] * (c[2] * c[5] + c[6] * c[7]);
}

static inline int deciding_worth(const SetTables *sets, const int16_t weights[2],
                                 const Bitboards *position, int side) {
    return deciding_boards(sets, position, side)
               ? weights[0] + weights[1] * sets->size[position->closed]
               : 0;
}

int ultimate_worth(const SetTables *sets, const int16_t weights[], const Bitboards *position) {
    static const uint8_t places[SMALL_BOARDS] = {0, 1, 0, 1, 2, 1, 0, 1, 0};
    int side = position->turn, own_claims[SMALL_BOARDS], other_claims[SMALL_BOARDS], worth = 0;
    for (int small = 0; small < SMALL_BOARDS; small++) {
        int own = position->grades[small][side], other = position->grades[small][!side];
        int place = PLACE_WEIGHTS + places[small] * GRADES;
        own_claims[small] = weights[CLAIM_WEIGHTS + own * GRADES + other];
        other_claims[small] = weights[CLAIM_WEIGHTS + other * GRADES + own];
        worth += weights[place + own] - weights[place + other];
    }
    bool has_choice = sets->size[position->playable] > 1;
    int quiet = 0;
    for (int boards = position->playable; boards; boards &= boards - 1) {
        int small = __builtin_ctz(boards),
            term = has_choice * GRADES + position->grades[small][side];
        own_claims[small] += weights[GAIN_WEIGHTS + term];
        other_claims[small] -= other_claims[small] * weights[SPOIL_WEIGHTS + term] / SHARE_UNIT;
        quiet = empty_cells(position, small) & ~(position->closed | position->threatened[!side]);
    }
    quiet = has_choice ? MOST_QUIET + 1 : lesser(sets->size[quiet], MOST_QUIET);
    worth += weights[QUIET_WEIGHTS + quiet] +
             deciding_worth(sets, &weights[DECIDING_WEIGHTS], position, side) -
             deciding_worth(sets, &weights[DECIDING_WEIGHTS + 2], position, !side) +
             (sum_of_lines(own_claims) - sum_of_lines(other_claims)) / PRODUCT_UNIT;
    return clamp(worth, -MOST_ULTIMATE_WORTH, MOST_ULTIMATE_WORTH);
}
