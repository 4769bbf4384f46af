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

static bool share_line(const ThreatMap *map, int square, int other) {
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        Place a = map->places[square][direction], b = map->places[other][direction];
        if (a.track == b.track)
            return greater(a.offset - b.offset, b.offset - a.offset) < map->rules.line;
    }
    return false;
}

// Looks for a win by nothing but fours, each of which leaves the opponent one reply. Each builds on
// the `previous` one, so that unrelated fours are not tried in every order.
static int win_by_fours(Lookahead *search, int previous, int fours_left) {
    ThreatMap *map = search->map;
    Mark side = map->totals.turn;
    uint8_t squares[MAX_SQUARES];
    bool must_block = map->totals.threats[!side][COMPLETE];
    int count =
        threat_map_fours(map, side, must_block ? FORCING_FOUR : FORCING_FOUR_AND_MORE, squares);
    for (int i = 0; i < count; i++) {
        if (must_block ? threat_at(map, squares[i], !side) != COMPLETE
                       : previous != NO_SQUARE && !share_line(map, previous, squares[i]))
            continue;
        if (budget_charge(&search->engine->budget, 2 * search->node_work))
            break;
        Undo four, block;
        threat_map_play(map, squares[i], &four);
        threat_map_play(map, first_square(map, side, COMPLETE), &block);
        int score = settled_score(search);
        if (score == NO_SCORE && fours_left > 1)
            score = win_by_fours(search, squares[i], fours_left - 1);
        threat_map_undo(map, &block);
        threat_map_undo(map, &four);
        if (score > SURE)
            return score;
    }
    return NO_SCORE;
}

#endif
