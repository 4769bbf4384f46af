#include "search/line/threat_map.h"

#include <stddef.h>

#include "base/numbers.h"
#include "search/line/mark_key.h"

// The search spends most of its time in these.
#define INLINED __attribute__((always_inline)) static inline

static const uint32_t DIGIT[DIRECTIONS] = {1, SHAPES, SHAPES *SHAPES, SHAPES *SHAPES *SHAPES};

INLINED void recount(Totals *totals, int square, Mark side, Threat before, Threat after) {
    totals->threats[side][before]--;
    totals->threats[side][after]++;
    totals->fours[side][square >> 6] ^=
        (uint64_t)((before >= FORCING_FOUR) != (after >= FORCING_FOUR)) << (square & 63);
}

INLINED Appraisal reappraise(ThreatMap *map, int square, Mark side, uint16_t old, uint16_t new) {
    Appraisal before = map->appraisals[old], after = map->appraisals[new];
    if (__builtin_expect(!after, false))
        after = map->appraisals[new] = appraise(new);
    if (__builtin_expect(threat_in(before ^ after) != QUIET, false))
        recount(&map->totals, square, side, threat_in(before), threat_in(after));
    return after - before;
}

// Adds to both sides' combinations, even where one stays the same: that is faster than a branch.
INLINED void change(ThreatMap *map, int square, uint32_t growth, Appraisal sums[2]) {
    uint32_t old = map->squares[square].both, new = map->squares[square].both = old + growth;
    sums[MARK_X] += reappraise(map, square, MARK_X, (uint16_t)old, (uint16_t) new);
    sums[MARK_O] += reappraise(map, square, MARK_O, (uint16_t)(old >> 16), (uint16_t)(new >> 16));
}

__attribute__((noinline)) int find_shapes(int line, uint64_t track, int offset) {
    uint32_t x = 0, o = 0;
    for (int at = offset + line - 1; at > offset - line; at--) {
        uint32_t bits = at >= 0 && at < TRACK_LENGTH ? (uint32_t)(track >> 2 * at) & 3 : 3;
        x = x << 1 | (bits & 1);
        o = o << 1 | bits >> 1;
    }
    return (int)(shape_of(line, x & ~o, o) | shape_of(line, o & ~x, x) << 4);
}

// From two shapes in one byte to one in each half of a word.
INLINED uint32_t spread(uint32_t shapes) {
    return (shapes | shapes << 12) & 0x000f000f;
}

INLINED void reshape(ThreatMap *map, int square, Direction direction, uint32_t new,
                     Appraisal sums[2]) {
    uint32_t old = map->squares[square].shapes[direction];
    change(map, square, (spread(new) - spread(old)) * DIGIT[direction], sums);
    map->squares[square].shapes[direction] = (uint8_t) new;
}

void threat_map_init(ThreatMap *map, const Board *board) {
    map->rules.line = 0;
    threat_map_set(map, board);
}

void threat_map_set(ThreatMap *map, const Board *board) {
    bool same_line = map->rules.line == board->rules.line;
    __builtin_memset(map, 0, same_line ? offsetof(ThreatMap, memo) : sizeof *map);
    __builtin_memset(map->tracks, 0xff, sizeof map->tracks);
    map->rules = board->rules;
    Appraisal nothing = map->appraisals[0] = appraise(0);
    map->totals = (Totals){.sums = {MAX_SQUARES * nothing, MAX_SQUARES * nothing},
                           .open = board->open,
                           .turn = board->turn};
    for (int square = 0; square < rules_squares(&map->rules); square++) {
        uint8_t x = (uint8_t)(square % map->rules.width), y = (uint8_t)(square / map->rules.width);
        Place *places = map->places[square];
        places[ALONG_ROW] = (Place){y, x + TRACK_MARGIN};
        places[ALONG_COLUMN] = (Place){x, y + TRACK_MARGIN};
        places[FALLING_DIAGONAL] = (Place){(uint8_t)(x - y + MAX_SIDE - 1), x + TRACK_MARGIN};
        places[RISING_DIAGONAL] = (Place){(uint8_t)(x + y), x + TRACK_MARGIN};
        map->totals.empty[square >> 6] |= (uint64_t)(board->marks[square] == NO_MARK)
                                          << (square & 63);
        for (Mark side = MARK_X; side <= MARK_O; side++)
            if (board->marks[square] != side)
                threat_map_toggle(map, square, side);
    }
    for (int square = 0; square < rules_squares(&map->rules); square++)
        for (Direction direction = 0; direction < DIRECTIONS && board->marks[square] == NO_MARK;
             direction++) {
            Place place = map->places[square][direction];
            reshape(map, square, direction,
                    shapes_on(map, map->tracks[direction][place.track], place.offset),
                    map->totals.sums);
        }
}

// A square in the low byte, then its new shapes, then their direction.
typedef uint32_t Change;

// Lists the squares within a line's reach of `square` whose shapes differ now. Returns the new
// count. Nearly half stay the same, and a branch could not foresee which.
INLINED int list_changes(ThreatMap *map, int square, Direction direction, Change changes[],
                         int count) {
    Place place = map->places[square][direction];
    int stride = rules_stride(&map->rules, direction), origin = square - place.offset * stride;
    uint64_t track = map->tracks[direction][place.track];
    for (uint64_t near = empty_in_reach(map, track, place.offset); near; near &= near - 1) {
        int offset = __builtin_ctzll(near) / 2, neighbour = origin + offset * stride,
            shapes = shapes_on(map, track, offset);
        changes[count] = (Change)(neighbour | shapes << 8 | direction << 16);
        count += shapes != map->squares[neighbour].shapes[direction];
    }
    return count;
}

void threat_map_play(ThreatMap *map, int square, Undo *undo) {
    Mark mover = map->totals.turn;
    Appraisal sums[2] = {0};
    undo->totals = map->totals;
    undo->squares[0] = (uint8_t)square;
    undo->before[0] = map->squares[square];
    change(map, square, -map->squares[square].both, sums);
    map->squares[square] = (Combinations){0};
    threat_map_toggle(map, square, mover);
    Change changes[MAX_CHANGES + 1];
    int count = list_changes(map, square, ALONG_ROW, changes, 1);
    count = list_changes(map, square, ALONG_COLUMN, changes, count);
    count = list_changes(map, square, FALLING_DIAGONAL, changes, count);
    undo->count = count = list_changes(map, square, RISING_DIAGONAL, changes, count);
    for (int i = 1; i < count; i++) {
        int neighbour = undo->squares[i] = (uint8_t)changes[i];
        undo->before[i] = map->squares[neighbour];
        reshape(map, neighbour, changes[i] >> 16, changes[i] >> 8 & 255, sums);
    }
    map->totals.sums[MARK_X] += sums[MARK_X];
    map->totals.sums[MARK_O] += sums[MARK_O];
    map->totals.key ^= mark_key(square, mover);
    map->totals.empty[square >> 6] ^= (uint64_t)1 << (square & 63);
    map->totals.open--;
    map->totals.turn = other_mark(mover);
}

void threat_map_undo(ThreatMap *map, const Undo *undo) {
    int square = undo->squares[0];
    map->totals = undo->totals;
    threat_map_toggle(map, square, map->totals.turn);
    for (int i = 0, count = undo->count; i < count; i++)
        map->squares[undo->squares[i]] = undo->before[i];
}

int threat_map_worth(const ThreatMap *map) {
    const Totals *totals = &map->totals;
    Mark side = totals->turn;
    int worth = WEIGHTS[TURN_TERM].worth[MOVING] + worth_in(totals->sums[side], MOVING) -
                worth_in(totals->sums[!side], WAITING);
    for (Threat threat = DOUBLE_THREE; threat < COMPLETE; threat++) {
        const int16_t *bonus = WEIGHTS[PRESENCE_TERMS + threat].worth;
        worth += (totals->threats[side][threat] > 0) * bonus[MOVING] -
                 (totals->threats[!side][threat] > 0) * bonus[WAITING];
    }
    return worth;
}

int threat_map_fours(const ThreatMap *map, Mark side, Threat least, uint8_t squares[MAX_SQUARES]) {
    int count = 0;
    for (int word = 0; word < 4; word++)
        for (uint64_t bits = map->totals.fours[side][word]; bits; bits &= bits - 1) {
            int square = word * 64 + __builtin_ctzll(bits);
            if (threat_at(map, square, side) >= least)
                squares[count++] = (uint8_t)square;
        }
    return count;
}
