#include "search/threat_map.h"

#include "base/random.h"

static const int DIGIT[DIRECTIONS] = {1, SHAPES, SHAPES *SHAPES, SHAPES *SHAPES *SHAPES};

static inline void change(ThreatMap *map, int square, Mark side, int combination) {
    Totals *totals = &map->totals;
    const Appraisal *before = appraisal_at(map, square, side),
                    *after = &map->appraisals[combination];
    map->squares[square].of[side] = (uint16_t)combination;
    totals->worth[side][0] += after->worth[0] - before->worth[0];
    totals->worth[side][1] += after->worth[1] - before->worth[1];
    totals->threats[side][before->threat]--;
    totals->threats[side][after->threat]++;
    if ((before->threat >= FORCING_FOUR) != (after->threat >= FORCING_FOUR))
        totals->fours[side][square >> 6] ^= (uint64_t)1 << (square & 63);
}

static inline Shape shape_at(ThreatMap *map, const uint32_t held[3], int offset, Mark side) {
    int line = map->rules.line;
    uint32_t window = (1U << (2 * line - 1)) - 1;
    uint32_t own = held[side] << (line - 1) >> offset & window;
    uint32_t blocked = ~((held[side] | held[NO_MARK]) << (line - 1) >> offset) & window;
    if (line > MEMO_LINE)
        return shape_of(line, own, blocked);
    uint8_t *memo = &map->memo[map->base_three[own] + 2 * map->base_three[blocked]];
    if (!*memo)
        *memo = (uint8_t)(shape_of(line, own, blocked) + 1);
    return *memo - 1U;
}

static inline void reshape(ThreatMap *map, int square, Direction direction) {
    Place place = map->places[square][direction];
    for (Mark side = MARK_X; side <= MARK_O; side++) {
        int combination = map->squares[square].of[side];
        int shape = (int)shape_at(map, map->held[direction][place.track], place.offset, side);
        int growth = shape - combination / DIGIT[direction] % SHAPES;
        if (growth)
            change(map, square, side, combination + growth * DIGIT[direction]);
    }
}

static inline void toggle(ThreatMap *map, int square, Mark mark) {
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        Place place = map->places[square][direction];
        map->held[direction][place.track][mark] ^= 1U << place.offset;
    }
}

static uint64_t mark_key(int square, Mark mark) {
    return scramble(0x452821e638d01377U + (uint64_t)(2 * square) + mark);
}

void threat_map_init(ThreatMap *map, const Board *board) {
    __builtin_memset(map, 0, sizeof *map);
    map->rules = board->rules;
    map->totals = (Totals){.open = board->open, .turn = board->turn};
    appraise_combinations(map->appraisals);
    for (int bits = 1; bits < 1 << MEMO_WINDOW; bits++)
        map->base_three[bits] = (uint16_t)(3 * map->base_three[bits >> 1] + (bits & 1));

    for (int square = 0; square < rules_squares(&map->rules); square++) {
        uint8_t x = (uint8_t)(square % map->rules.width), y = (uint8_t)(square / map->rules.width);
        Place *places = map->places[square];
        places[ALONG_ROW] = (Place){y, x};
        places[ALONG_COLUMN] = (Place){x, y};
        places[FALLING_DIAGONAL] = (Place){(uint8_t)(x - y + MAX_SIDE - 1), x};
        places[RISING_DIAGONAL] = (Place){(uint8_t)(x + y), x};
        map->marks[square] = board->marks[square];
        toggle(map, square, board->marks[square]);
    }
    for (int square = 0; square < rules_squares(&map->rules); square++)
        for (Direction direction = 0; direction < DIRECTIONS && map->marks[square] == NO_MARK;
             direction++)
            reshape(map, square, direction);
}

static inline void note_change(const ThreatMap *map, int square, Undo *undo) {
    undo->squares[undo->count] = (uint8_t)square;
    undo->before[undo->count++] = map->squares[square];
}

// Always inlined, so that each direction divides by a constant.
__attribute__((always_inline)) static inline void reshape_track(ThreatMap *map, int square,
                                                                Direction direction, Undo *undo) {
    Place place = map->places[square][direction];
    int line = map->rules.line, stride = step_y(direction) * map->rules.width + step_x(direction);
    uint32_t near = map->held[direction][place.track][NO_MARK] << (line - 1) >> place.offset &
                    ((1U << (2 * line - 1)) - 1);
    for (; near; near &= near - 1) {
        int neighbour = square + (__builtin_ctz(near) - (line - 1)) * stride;
        note_change(map, neighbour, undo);
        reshape(map, neighbour, direction);
    }
}

void threat_map_play(ThreatMap *map, int square, Undo *undo) {
    Mark mover = map->totals.turn;
    undo->totals = map->totals;
    undo->count = 0;
    note_change(map, square, undo);
    change(map, square, MARK_X, 0);
    change(map, square, MARK_O, 0);
    map->marks[square] = (uint8_t)mover;
    toggle(map, square, mover);
    toggle(map, square, NO_MARK);
    map->totals.key ^= mark_key(square, mover);
    map->totals.open--;
    map->totals.turn = other_mark(mover);
    reshape_track(map, square, ALONG_ROW, undo);
    reshape_track(map, square, ALONG_COLUMN, undo);
    reshape_track(map, square, FALLING_DIAGONAL, undo);
    reshape_track(map, square, RISING_DIAGONAL, undo);
}

void threat_map_undo(ThreatMap *map, const Undo *undo) {
    int square = undo->squares[0];
    map->totals = undo->totals;
    map->marks[square] = NO_MARK;
    toggle(map, square, map->totals.turn);
    toggle(map, square, NO_MARK);
    for (int i = 0; i < undo->count; i++)
        map->squares[undo->squares[i]] = undo->before[i];
}

int threat_map_fours(const ThreatMap *map, Mark side, Threat least, uint8_t squares[MAX_SQUARES]) {
    int count = 0;
    for (int word = 0; word < 4; word++)
        for (uint64_t bits = map->totals.fours[side][word]; bits; bits &= bits - 1) {
            int square = word * 64 + __builtin_ctzll(bits);
            if (appraisal_at(map, square, side)->threat >= least)
                squares[count++] = (uint8_t)square;
        }
    return count;
}
