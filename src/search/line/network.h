// A small neural network that judges positions and moves with five in a row. It follows a threat
// map move by move, and network/weights.h describes its layers.
#ifndef TTT_SEARCH_LINE_NETWORK_H
#define TTT_SEARCH_LINE_NETWORK_H

#include "search/line/network/lanes.h"
#include "search/line/network/weights.h"
#include "search/line/threat_map.h"

enum { ROW_PARTS = FEATURES * sizeof(int16_t) / sizeof(Lanes) };

typedef union {
    _Alignas(16) Lanes parts[ROW_PARTS]; // alike whether or not a file is compiled for vectors
    int16_t numbers[FEATURES];
} Row;

// Each row of features has X's half first.
typedef struct {
    _Alignas(sizeof(Row)) Row pooled;
    Row sums[MAX_SQUARES]; // of each empty square, before they are clipped
    Row rows[PATTERNS];
    Row hidden[2][HIDDEN], urgency[2][FEATURES]; // by the side to move
    Row worth;
    Patterns patterns;
    uint16_t spots[MAX_SQUARES]; // the difference of two is a place in `nearness`, from its middle
    int8_t nearness[RECENT_MOVES][TRACKS * TRACKS];
} Network;

typedef struct {
    Row pooled, sums[DIRECTIONS * 2 * ARM_SQUARES];
    uint8_t squares[DIRECTIONS * 2 * ARM_SQUARES];
    int count;
} NetworkUndo;

// What the network makes of a whole position.
typedef struct {
    Row hidden;
    int worth; // for the side to move, in WORTH_UNITs
} Judgment;

void network_init(Network *network, const ThreatMap *map);

// Follows the move that the map has just played.
void network_play(Network *network, const ThreatMap *map, int square, NetworkUndo *undo);
void network_undo(Network *network, const NetworkUndo *undo);

void network_judge(const Network *network, const ThreatMap *map, Judgment *judgment);

// Gives each of the squares an urgency, in URGENCY_UNITs. `recent` are the last moves, the latest
// first, and each may be NO_SQUARE.
void network_rate(const Network *network, const ThreatMap *map, const Judgment *judgment,
                  const int recent[RECENT_MOVES], const uint8_t squares[], int count,
                  int urgencies[]);

#endif
