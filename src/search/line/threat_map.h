// A position that knows, for each empty square and each side, what a mark there would make. Moves
// and their undoing update only the squares in line with them.
#ifndef TTT_SEARCH_LINE_THREAT_MAP_H
#define TTT_SEARCH_LINE_THREAT_MAP_H

#include "base/numbers.h"
#include "rules/board.h"
#include "search/line/appraisal.h"

// Lines of up to MEMO_LINE look their shapes up, by the four squares to either side.
enum { MEMO_LINE = 5, MEMO_SIZE = 1 << 16 };
enum { TRACKS = 2 * MAX_SIDE - 1, MAX_CHANGES = DIRECTIONS * (MAX_SIDE - 1) + 1 };

// A track begins with squares that are off the board, so that a memo's window never starts below
// it.
enum { TRACK_MARGIN = MEMO_LINE - 1, TRACK_LENGTH = MAX_SIDE + 2 * TRACK_MARGIN };

// Sums over the whole board. Undoing a move copies them back.
typedef struct {
    uint64_t key;
    uint64_t empty[4];           // one bit for each square
    uint64_t fours[2][4];        // likewise, those with a threat of FORCING_FOUR or more
    Appraisal sums[2];           // by side
    uint8_t threats[2][THREATS]; // how many squares have each; true from DOUBLE_THREE up
    int open;
    Mark turn;
} Totals;

typedef struct {
    uint32_t both;              // X's in the low half and O's above; 0 on a taken square
    uint8_t shapes[DIRECTIONS]; // the same by direction: X's in the low four bits, and O's above
} Combinations;

// Where a square lies along one direction: on which track, and how far along it.
typedef struct {
    uint8_t track, offset;
} Place;

typedef struct {
    Rules rules;
    Totals totals;
    Combinations squares[MAX_SQUARES];
    Place places[MAX_SQUARES][DIRECTIONS];
    // Two bits for each square, one for each side's mark. Both are set off the board.
    uint64_t tracks[DIRECTIONS][TRACKS];
    // These two are filled as they are needed, since a short search needs few of their entries.
    uint8_t memo[MEMO_SIZE]; // both shapes plus 1
    Appraisal appraisals[COMBINATIONS];
} ThreatMap;

typedef struct {
    Totals totals;
    int count;
    uint8_t squares[MAX_CHANGES]; // the first is the move
    Combinations before[MAX_CHANGES];
} Undo;

void threat_map_init(ThreatMap *map, const Board *board);
// The same for a map that is zeroed or in use, which is quicker since it keeps its memos.
void threat_map_set(ThreatMap *map, const Board *board);
void threat_map_play(ThreatMap *map, int square, Undo *undo);
void threat_map_undo(ThreatMap *map, const Undo *undo);

// Lists the side's squares whose threat is at least `least`, which is FORCING_FOUR or more.
int threat_map_fours(const ThreatMap *map, Mark side, Threat least, uint8_t squares[MAX_SQUARES]);

// How good the position looks for the side to move, in WORTH_UNITs.
int threat_map_worth(const ThreatMap *map);

// How soon the side to move wins, where one look at the threats shows it. Otherwise 0.
static inline int threat_map_plies_to_win(const ThreatMap *map) {
    const Totals *totals = &map->totals;
    const uint8_t *own = totals->threats[totals->turn], *other = totals->threats[!totals->turn];
    if (own[COMPLETE] || other[COMPLETE])
        return own[COMPLETE] ? 1 : 0;
    if (own[UNSTOPPABLE])
        return 3;
    bool counters = other[FORCING_FOUR] | other[FORCING_FOUR_AND_MORE] | other[FOUR_AND_THREE] |
                    other[UNSTOPPABLE];
    return !counters && (own[FOUR_AND_THREE] || (own[DOUBLE_THREE] && map->rules.line >= 5)) ? 5
                                                                                             : 0;
}

// One word of the set of squares worth trying. Against an open three, only squares of its lines and
// fours of one's own can help.
static inline uint64_t threat_map_choices(const ThreatMap *map, int word) {
    const Totals *totals = &map->totals;
    return totals->threats[!totals->turn][UNSTOPPABLE]
               ? totals->fours[MARK_X][word] | totals->fours[MARK_O][word]
               : totals->empty[word];
}

// Puts a mark on the tracks, or takes it off, and leaves the rest of the map as it is.
static inline void threat_map_toggle(ThreatMap *map, int square, Mark mark) {
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        Place place = map->places[square][direction];
        map->tracks[direction][place.track] ^= (uint64_t)1 << (2 * place.offset + mark);
    }
}

// The low bit of each empty square of the track that shares a line with the one at `offset`.
static inline uint64_t empty_in_reach(const ThreatMap *map, uint64_t track, int offset) {
    int first = greater(offset - map->rules.line + 1, 0),
        end = lesser(offset + map->rules.line, TRACK_LENGTH);
    return ~(track | track >> 1) & 0x5555555555555555U &
           (((uint64_t)1 << 2 * end) - ((uint64_t)1 << 2 * first));
}

// Both sides' shapes on a square of a track, packed as in Combinations.shapes.
int find_shapes(int line, uint64_t track, int offset);

// The same, from the memo where possible.
__attribute__((always_inline)) static inline int shapes_on(ThreatMap *map, uint64_t track,
                                                           int offset) {
    uint32_t window = (uint32_t)(track >> 2 * (offset - TRACK_MARGIN));
    uint8_t *memo = &map->memo[(window & 0xff) | (window >> 2 & 0xff00)];
    if (__builtin_expect(*memo != 0, true))
        return *memo - 1;
    int shapes = find_shapes(map->rules.line, track, offset);
    *memo = (uint8_t)(map->rules.line <= MEMO_LINE ? shapes + 1 : 0);
    return shapes;
}

// A track from TRACK_MARGIN squares before this one.
static inline uint32_t window_at(const ThreatMap *map, int square, Direction direction) {
    Place place = map->places[square][direction];
    return (uint32_t)(map->tracks[direction][place.track] >> 2 * (place.offset - TRACK_MARGIN));
}

static inline int combination_at(const ThreatMap *map, int square, Mark side) {
    return (uint16_t)(map->squares[square].both >> 16 * side);
}

static inline Appraisal appraisal_at(const ThreatMap *map, int square, Mark side) {
    return map->appraisals[combination_at(map, square, side)];
}

static inline Threat threat_at(const ThreatMap *map, int square, Mark side) {
    return threat_in(appraisal_at(map, square, side));
}

// What the side would gain by a mark on the square, and what it would take from the other.
static inline int urgency_at(const ThreatMap *map, int square, Mark side) {
    return urgency_in(appraisal_at(map, square, side), MOVING) +
           urgency_in(appraisal_at(map, square, !side), WAITING);
}

#endif
