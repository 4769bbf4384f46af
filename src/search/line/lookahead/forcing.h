// Wins that need no wide search: those seen at a glance, and those by a sequence of fours.
#ifndef TTT_SEARCH_LINE_LOOKAHEAD_FORCING_H
#define TTT_SEARCH_LINE_LOOKAHEAD_FORCING_H

#include "base/numbers.h"
#include "search/line/lookahead/state.h"

enum { MAX_FOURS_IN_SEQUENCE = 12 };

static int first_square(const ThreatMap *map, Mark side, Threat least) {
    uint8_t squares[MAX_SQUARES];
    return threat_map_fours(map, side, least, squares) ? squares[0] : NO_SQUARE;
}

// The score where one look at the threats settles it, or NO_SCORE.
static int settled_score(const Lookahead *search) {
    const Totals *totals = &search->map->totals;
    int plies = threat_map_plies_to_win(search->map);
    if (plies)
        return WIN - ply_of(search) - plies;
    if (totals->threats[!totals->turn][COMPLETE] > 1)
        return -WIN + ply_of(search) + 2;
    return totals->open == 0 ? 0 : NO_SCORE;
}

// A sequence of fours changes only the map's tracks, which is many times quicker than playing it.
typedef struct {
    Lookahead *search;
    ThreatMap *map;
    Mark side;
    int count;
    uint8_t fours[2 * MAX_SQUARES]; // the squares that have made a four at some point of it
} Sequence;

static bool share_line(const ThreatMap *map, int square, int other) {
    bool shared = false;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        Place a = map->places[square][direction], b = map->places[other][direction];
        shared |= (a.track == b.track) & (__builtin_abs(a.offset - b.offset) < map->rules.line);
    }
    return shared;
}

// Lists the empty squares in reach along the direction on which the side would make the shape or
// better. Returns how many, and may write one more.
static int squares_making(ThreatMap *map, int square, Direction direction, Mark side, Shape least,
                          uint8_t squares[]) {
    Place place = map->places[square][direction];
    uint64_t track = map->tracks[direction][place.track];
    int count = 0, stride = rules_stride(&map->rules, direction);
    for (uint64_t near = empty_in_reach(map, track, place.offset); near; near &= near - 1) {
        int offset = __builtin_ctzll(near) / 2;
        squares[count] = (uint8_t)(square + (offset - place.offset) * stride);
        count += (shapes_on(map, track, offset) >> 4 * side & 15) >= least;
    }
    return count;
}

static Threat threat_now(ThreatMap *map, int square, Mark side, Shape shapes[DIRECTIONS]) {
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        Place place = map->places[square][direction];
        shapes[direction] =
            shapes_on(map, map->tracks[direction][place.track], place.offset) >> 4 * side & 15;
    }
    return threat_of_shapes(shapes);
}

// The square that completes the four among `shapes`, which a mark on `square` has made.
static int completing_square(ThreatMap *map, int square, Mark side, const Shape shapes[]) {
    Direction direction = 0;
    while (shapes[direction] != FOUR)
        direction++;
    uint8_t squares[MAX_SIDE];
    return squares_making(map, square, direction, side, FIVE, squares) ? squares[0] : NO_SQUARE;
}

static int plies_by_any_four(Sequence *sequence, int previous, int fours_left);

// How soon the side wins by a four on the square that threatens at least `least`, or 0.
static int plies_by_four(Sequence *sequence, int square, Threat least, int fours_left) {
    ThreatMap *map = sequence->map;
    Mark side = sequence->side;
    Shape shapes[DIRECTIONS], counters[DIRECTIONS];
    Threat threat = threat_now(map, square, side, shapes);
    if (threat >= UNSTOPPABLE)
        return 3;
    if (threat < least || fours_left == 0 ||
        budget_charge(&sequence->search->engine->budget, sequence->search->map_work / 2))
        return 0;
    threat_map_toggle(map, square, side);
    int block = completing_square(map, square, side, shapes), plies = 0, count = sequence->count;
    Threat counter = threat_now(map, block, !side, counters);
    threat_map_toggle(map, block, !side);
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        if (shapes[direction] >= THREE && shapes[direction] < FOUR && sequence->count < MAX_SQUARES)
            sequence->count += squares_making(map, square, direction, side, FOUR,
                                              sequence->fours + sequence->count);
    if (counter < FORCING_FOUR)
        plies =
            plies_by_any_four(sequence, least == FORCING_FOUR ? NO_SQUARE : square, fours_left - 1);
    else if (counter < UNSTOPPABLE)
        plies = plies_by_four(sequence, completing_square(map, block, !side, counters),
                              FORCING_FOUR, fours_left - 1);
    sequence->count = count;
    threat_map_toggle(map, block, !side);
    threat_map_toggle(map, square, side);
    return plies ? plies + 2 : 0;
}

// Each four builds on the `previous` one, so that unrelated fours are not tried in every order.
static int plies_by_any_four(Sequence *sequence, int previous, int fours_left) {
    const ThreatMap *map = sequence->map;
    for (int i = sequence->count - 1; i >= 0; i--) {
        int square = sequence->fours[i];
        if (window_at(map, square, ALONG_ROW) >> 2 * TRACK_MARGIN & 3 ||
            (previous != NO_SQUARE && !share_line(map, previous, square)))
            continue;
        int plies = plies_by_four(sequence, square, FORCING_FOUR_AND_MORE, fours_left);
        if (plies)
            return plies;
    }
    return 0;
}

// The score of a win by nothing but fours, or NO_SCORE. Neither side may have a four already.
static int win_by_fours(Lookahead *search) {
    ThreatMap *map = search->map;
    const uint8_t *threats = map->totals.threats[map->totals.turn];
    if (!threats[FORCING_FOUR_AND_MORE] && !threats[FOUR_AND_THREE])
        return NO_SCORE;
    Sequence sequence;
    sequence.search = search;
    sequence.map = map;
    sequence.side = map->totals.turn;
    sequence.count = threat_map_fours(map, sequence.side, FORCING_FOUR, sequence.fours);
    int plies = plies_by_any_four(&sequence, NO_SQUARE, MAX_FOURS_IN_SEQUENCE);
    return plies ? WIN - ply_of(search) - plies : NO_SCORE;
}

#endif
