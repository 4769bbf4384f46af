#include "search/ultimate/position.h"

#include "base/numbers.h"
#include "base/random.h"

// In octal, a digit is a row.
static const uint16_t LINES[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

void set_tables_init(SetTables *sets) {
    for (int set = 0; set < SETS; set++) {
        int completers = 0, touched = 0;
        for (int i = 0; i < COUNT_OF(LINES); i++) {
            int missing = LINES[i] & ~set;
            if ((missing & (missing - 1)) == 0)
                completers |= missing ? missing : WHOLE_SET;
            touched |= (missing != LINES[i]) << i;
        }
        sets->completers[set] = (uint16_t)completers;
        sets->touched[set] = (uint8_t)touched;
        sets->size[set] = (uint8_t)(set ? sets->size[set >> 1] + (set & 1) : 0);
    }
}

static inline int grade_of(const SetTables *sets, int own, int other) {
    if (own == WHOLE_SET)
        return CAPTURED;
    int ways = sets->size[sets->completers[own] & ~other];
    if (ways > 0)
        return ways > 1 ? TWO_WAYS : ONE_WAY;
    if (sets->touched[other] == UINT8_MAX)
        return BLOCKED;
    return lesser(UNSTARTED + sets->size[sets->touched[own] & ~sets->touched[other]], ONE_WAY - 1);
}

static inline uint64_t key_of(const Bitboards *position, int small) {
    const uint16_t *cells = position->cells[small];
    return scramble(((uint64_t)small * SETS + cells[MARK_X]) * SETS + cells[MARK_O]);
}

// Updates the grades, the sets and the key after a small board's cells have changed. The caller has
// already taken the old cells out of the key.
static inline void account_for(const SetTables *sets, Bitboards *position, int small) {
    const uint16_t *cells = position->cells[small];
    for (int side = MARK_X; side <= MARK_O; side++) {
        int grade = grade_of(sets, cells[side], cells[!side]);
        position->grades[small][side] = (uint8_t)grade;
        position->captured[side] |= (uint16_t)((grade == CAPTURED) << small);
        position->blocked[side] |= (uint16_t)((grade == BLOCKED) << small);
        position->threatened[side] = (uint16_t)((position->threatened[side] & ~(1 << small)) |
                                                (grade == ONE_WAY || grade == TWO_WAYS) << small);
    }
    position->closed |= (uint16_t)(!empty_cells(position, small) << small);
    position->key ^= key_of(position, small);
}

void bitboards_init(const SetTables *sets, const Board *board, Bitboards *position) {
    *position = (Bitboards){.turn = (uint16_t)board->turn};
    for (int small = 0; small < SMALL_BOARDS; small++) {
        Mark owner = ultimate_owner(board, small);
        for (int cell = 0; cell < SMALL_BOARDS; cell++) {
            Mark mark = owner == NO_MARK ? board->marks[ultimate_square(small, cell)] : owner;
            if (mark != NO_MARK)
                position->cells[small][mark] |= (uint16_t)(1 << cell);
        }
        account_for(sets, position, small);
        position->playable |= (uint16_t)(ultimate_may_play_in(board, small) << small);
    }
}

void bitboards_play(const SetTables *sets, const Bitboards *before, int move, Bitboards *after) {
    int small = move >> 4, cell = 1 << (move & 15), side = before->turn;
    *after = *before;
    after->key ^= key_of(before, small);
    uint16_t *cells = after->cells[small];
    if (sets->completers[cells[side]] & cell) {
        cells[side] = WHOLE_SET;
        cells[!side] = 0;
    }
    cells[side] |= (uint16_t)cell;
    account_for(sets, after, small);
    after->playable = (uint16_t)(after->closed & cell ? WHOLE_SET & ~after->closed : cell);
    after->turn = !side;
}
