// A position that knows, for each empty square and each side, what a mark there would make. Moves
// and their undoing update only the squares in line with them.
#ifndef TTT_SEARCH_THREAT_MAP_H
#define TTT_SEARCH_THREAT_MAP_H

#include "rules/board.h"
#include "search/shapes.h"

// Lines of up to MEMO_LINE look their shapes up, by the window's contents in base 3.
enum { MEMO_LINE = 5, MEMO_WINDOW = 2 * MEMO_LINE - 1, MEMO_SIZE = 19683 };
enum { TRACKS = 2 * MAX_SIDE - 1, MAX_CHANGES = DIRECTIONS * (MAX_SIDE - 1) + 1 };

// Sums over the whole board. Undoing a move copies them back.
typedef struct {
    uint64_t key;
    uint64_t fours[2][4];        // squares with a threat of FORCING_FOUR or more, one bit each
    int worth[2][2];             // by side, then as Appraisal.worth
    uint8_t threats[2][THREATS]; // how many squares have each
    int open;
    Mark turn;
} Totals;

typedef struct {
    uint16_t of[2]; // by side; 0 on a taken square
} Combinations;

// Where a square lies along one direction: on which track, and how far along it.
typedef struct {
    uint8_t track, offset;
} Place;

typedef struct {
    Rules rules;
    Totals totals;
    Combinations squares[MAX_SQUARES];
    uint8_t marks[MAX_SQUARES];
    Place places[MAX_SQUARES][DIRECTIONS];
    uint32_t held[DIRECTIONS][TRACKS][3]; // by Mark, where NO_MARK is the empty squares
    uint16_t base_three[1 << MEMO_WINDOW];
    uint8_t memo[MEMO_SIZE]; // a shape plus 1, or 0 until it is needed
    Appraisal appraisals[COMBINATIONS];
} ThreatMap;

typedef struct {
    Totals totals;
    int count;
    uint8_t squares[MAX_CHANGES]; // the first is the move
    Combinations before[MAX_CHANGES];
} Undo;

void threat_map_init(ThreatMap *map, const Board *board);
void threat_map_play(ThreatMap *map, int square, Undo *undo);
void threat_map_undo(ThreatMap *map, const Undo *undo);

// Lists the side's squares whose threat is at least `least`, which is FORCING_FOUR or more.
int threat_map_fours(const ThreatMap *map, Mark side, Threat least, uint8_t squares[MAX_SQUARES]);

static inline const Appraisal *appraisal_at(const ThreatMap *map, int square, Mark side) {
    return &map->appraisals[map->squares[square].of[side]];
}

#endif
