#include "search/line/network.h"

_Static_assert((int)HIDDEN == (int)FEATURES, "the hidden layer is one row");
_Static_assert(MAX_SQUARES *MOST_FEATURE <= UINT16_MAX, "the sums over the board fit their lanes");

// The pooled features and the hidden layer count in FINE_UNITs, so their products with weights
// count in PRODUCT_UNITs.
enum { FINE_UNIT = WEIGHT_UNIT * POOLING / 2, PRODUCT_UNIT = FINE_UNIT * WEIGHT_UNIT };

#define INLINED __attribute__((always_inline)) static inline

// The plain loops stay rolled, to keep the JavaScript core small.
#if defined(__SSE2__) || defined(__wasm_simd128__)
#define UNROLLED _Pragma("GCC unroll 4")
#else
#define UNROLLED
#endif

static const NetworkWeights *const STORED = &NETWORK_WEIGHTS.named;

INLINED int dot(const Row *one, const Row *other) {
    Products sum = {0};
    UNROLLED
    for (int i = 0; i < ROW_PARTS; i++)
        sum += lanes_multiply(one->parts[i], other->parts[i]);
    return products_total(sum);
}

// One part of what a direction adds to a square's sums.
INLINED Lanes added_by(const Row *x, const Row *o, int part) {
    return (Lanes)(x->parts[part] + o->parts[part ^ ROW_PARTS / 2]);
}

INLINED const Row *row_for(const Network *network, uint32_t window, Mark side) {
    return &network->rows[pattern_in(&network->patterns, window, side)];
}

static void widen(Row *row, const int8_t weights[FEATURES], Mark side) {
    for (int i = 0; i < FEATURES; i++)
        row->numbers[i ^ side * FEATURES / 2] = (int16_t)weights[i];
}

static void load_weights(Network *network) {
    for (int pattern = 0; pattern < PATTERNS; pattern++)
        widen(&network->rows[pattern], STORED->rows[pattern], MARK_X);
    for (Mark side = MARK_X; side <= MARK_O; side++)
        for (int i = 0; i < FEATURES; i++) {
            widen(&network->hidden[side][i], STORED->hidden[i], side);
            widen(&network->urgency[side][i ^ side * FEATURES / 2], STORED->urgency[i], MARK_X);
        }
    widen(&network->worth, STORED->worth, MARK_X);
    for (int place = 0; place < TRACKS * TRACKS; place++) {
        int x = lesser(__builtin_abs(place % TRACKS - TRACKS / 2), FAR),
            y = lesser(__builtin_abs(place / TRACKS - TRACKS / 2), FAR);
        for (int age = 0; age < RECENT_MOVES; age++)
            network->nearness[age][place] = STORED->nearness[age][greater(x, y)][lesser(x, y)];
    }
}

void network_init(Network *network, const ThreatMap *map) {
    patterns_init(&network->patterns);
    load_weights(network);
    network->pooled = (Row){0};
    for (int square = 0, width = map->rules.width; square < rules_squares(&map->rules); square++) {
        network->spots[square] = (uint16_t)(square / width * TRACKS + square % width);
        Row *sums = &network->sums[square];
        *sums = (Row){0};
        if (!(map->totals.empty[square >> 6] >> (square & 63) & 1))
            continue;
        for (Direction direction = 0; direction < DIRECTIONS; direction++) {
            uint32_t window = window_at(map, square, direction);
            const Row *x = row_for(network, window, MARK_X), *o = row_for(network, window, MARK_O);
            UNROLLED
            for (int i = 0; i < ROW_PARTS; i++)
                sums->parts[i] += added_by(x, o, i);
        }
        UNROLLED
        for (int i = 0; i < ROW_PARTS; i++)
            network->pooled.parts[i] += lanes_clip(sums->parts[i], MOST_FEATURE);
    }
}

// Brings one square up to date, along one direction.
INLINED void update(Network *network, int square, uint32_t was, uint32_t is, Row *pooled,
                    Row *saved) {
    const Row *old_x = row_for(network, was, MARK_X), *old_o = row_for(network, was, MARK_O),
              *new_x = row_for(network, is, MARK_X), *new_o = row_for(network, is, MARK_O);
    Row *sums = &network->sums[square];
    UNROLLED
    for (int i = 0; i < ROW_PARTS; i++) {
        Lanes before = sums->parts[i],
              after = (Lanes)(before + added_by(new_x, new_o, i) - added_by(old_x, old_o, i));
        saved->parts[i] = before;
        sums->parts[i] = after;
        pooled->parts[i] +=
            (Lanes)(lanes_clip(after, MOST_FEATURE) - lanes_clip(before, MOST_FEATURE));
    }
}

void network_play(Network *network, const ThreatMap *map, int square, NetworkUndo *undo) {
    Row pooled;
    UNROLLED
    for (int i = 0; i < ROW_PARTS; i++) {
        undo->pooled.parts[i] = network->pooled.parts[i];
        pooled.parts[i] = (Lanes)(network->pooled.parts[i] -
                                  lanes_clip(network->sums[square].parts[i], MOST_FEATURE));
    }
    // The four tracks' squares are listed first, so that one loop has all the work.
    uint32_t was[COUNT_OF(undo->squares) + 1], is[COUNT_OF(undo->squares) + 1];
    uint8_t squares[COUNT_OF(undo->squares) + 1];
    int count = 0;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        Place place = map->places[square][direction];
        int stride = rules_stride(&map->rules, direction);
        // Seventeen squares, with the move in the middle.
        uint64_t track = map->tracks[direction][place.track] << 2 * ARM_SQUARES >>
                         2 * (place.offset - ARM_SQUARES),
                 earlier = track & ~((uint64_t)3 << 4 * ARM_SQUARES);
#pragma GCC unroll 9
        for (int step = -ARM_SQUARES; step <= ARM_SQUARES; step++) {
            if (step == 0)
                continue;
            was[count] = (uint32_t)(earlier >> 2 * (step + ARM_SQUARES));
            is[count] = (uint32_t)(track >> 2 * (step + ARM_SQUARES));
            squares[count] = (uint8_t)(square + step * stride);
            count += !(track >> 2 * (step + 2 * ARM_SQUARES) & 3);
        }
    }
    for (int i = 0; i < count; i++)
        update(network, undo->squares[i] = squares[i], was[i], is[i], &pooled, &undo->sums[i]);
    undo->count = count;
    UNROLLED
    for (int i = 0; i < ROW_PARTS; i++)
        network->pooled.parts[i] = pooled.parts[i];
}

void network_undo(Network *network, const NetworkUndo *undo) {
    UNROLLED
    for (int i = 0; i < ROW_PARTS; i++)
        network->pooled.parts[i] = undo->pooled.parts[i];
    for (int change = 0, count = undo->count; change < count; change++) {
        Row *sums = &network->sums[undo->squares[change]];
        UNROLLED
        for (int i = 0; i < ROW_PARTS; i++)
            sums->parts[i] = undo->sums[change].parts[i];
    }
}

void network_judge(const Network *network, const ThreatMap *map, Judgment *judgment) {
    int by_map = threat_map_worth(map);
    const Row *weights = network->hidden[map->totals.turn];
    Row pooled;
    UNROLLED
    for (int i = 0; i < ROW_PARTS; i++)
        pooled.parts[i] = network->pooled.parts[i] >> 1;
    int sums[HIDDEN], fine = by_map / (WORTH_UNIT / FINE_UNIT);
    for (int unit = 0; unit < HIDDEN; unit++)
        sums[unit] = dot(&weights[unit], &pooled);
    for (int unit = 0; unit < HIDDEN; unit++) {
        int sum =
            sums[unit] + STORED->hidden_by_map[unit] * fine + STORED->hidden_bias[unit] * FINE_UNIT;
        judgment->hidden.numbers[unit] = (int16_t)clamp(sum / WEIGHT_UNIT, 0, INT16_MAX);
    }
    judgment->worth = (dot(&network->worth, &judgment->hidden) + STORED->worth_by_map * fine) /
                      (PRODUCT_UNIT / WORTH_UNIT);
}

void network_rate(const Network *network, const ThreatMap *map, const Judgment *judgment,
                  const int recent[RECENT_MOVES], const uint8_t squares[], int count,
                  int urgencies[]) {
    Mark side = map->totals.turn;
    Row weights;
    for (int i = 0; i < FEATURES; i++)
        weights.numbers[i] =
            (int16_t)(dot(&network->urgency[side][i], &judgment->hidden) / (WEIGHT_UNIT * POOLING) +
                      STORED->urgency_bias[i ^ side * FEATURES / 2] * (FINE_UNIT / WEIGHT_UNIT));
    for (int at = 0; at < count; at++) {
        int square = squares[at], nearness = 0;
        Row features;
        UNROLLED
        for (int i = 0; i < ROW_PARTS; i++)
            features.parts[i] = lanes_clip(network->sums[square].parts[i], MOST_FEATURE);
        for (int age = 0; age < RECENT_MOVES; age++)
            if (recent[age] != NO_SQUARE)
                nearness += network->nearness[age][TRACKS * TRACKS / 2 + network->spots[square] -
                                                   network->spots[recent[age]]];
        urgencies[at] =
            (dot(&weights, &features) + nearness * FINE_UNIT +
             STORED->urgency_by_map * urgency_at(map, square, side) * (FINE_UNIT / URGENCY_UNIT)) /
            (PRODUCT_UNIT / URGENCY_UNIT);
    }
}
