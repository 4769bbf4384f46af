// The order in which the lookahead tries moves: by urgency, and by the history heuristic.
#ifndef TTT_SEARCH_LINE_LOOKAHEAD_MOVE_ORDER_H
#define TTT_SEARCH_LINE_LOOKAHEAD_MOVE_ORDER_H

#include "base/numbers.h"
#include "search/line/lookahead/state.h"
#include "search/ranking.h"

enum { HISTORY_LIMIT = 1024, HISTORY_PER_URGENCY = 128 };

// An urgency in the high bits and a square in the low byte, so that moves compare by urgency.
typedef int Move;

// The moves of a node that are still to be tried. The first `likely` are near the top urgency.
typedef struct {
    int count, likely, top_urgency;
    Move moves[MAX_SQUARES];
} Candidates;

static inline Move move_at(const Lookahead *search, int square, Mark side) {
    int urgency =
        urgency_at(search->map, square, side) + search->history[side][square] / HISTORY_PER_URGENCY;
    return urgency * 256 + square;
}

static void list_moves(const Lookahead *search, bool defending, int except, int greatest_lag,
                       Candidates *list) {
    const ThreatMap *map = search->map;
    Mark side = map->totals.turn;
    int count = 0, likely = 0;
    Move top = INT16_MIN * 256, *moves = list->moves;
    for (int word = 0; word < 4; word++)
        for (uint64_t bits = threat_map_choices(map, word); bits; bits &= bits - 1) {
            int square = word * 64 + __builtin_ctzll(bits);
            top = greater(top, moves[count] = move_at(search, square, side));
            count += square != except;
        }
    for (int i = 0; i < count; i++) {
        Move move = moves[i];
        if (!defending && move < top - greatest_lag * 256)
            continue;
        moves[i] = moves[likely];
        moves[likely++] = move;
    }
    list->count = count;
    list->likely = likely;
    list->top_urgency = top >> 8;
}

static Move take_most_urgent(Candidates *list) {
    Move *moves = list->moves;
    int among = list->likely ? list->likely-- : list->count, at = 0;
    Move best = moves[0];
    for (int i = 1; i < among; i++) {
        at = moves[i] > best ? i : at;
        best = greater(best, moves[i]);
    }
    moves[at] = moves[among - 1];
    moves[among - 1] = moves[--list->count];
    return best;
}

static void add_history(Lookahead *search, int square, int bonus) {
    int16_t *history = &search->history[search->map->totals.turn][square];
    *history = (int16_t)(*history + bonus - *history * greater(bonus, -bonus) / HISTORY_LIMIT);
}

// Of equally urgent moves, the earlier choice stays first.
static void sort_by_urgency(const Lookahead *search, Ranking *moves) {
    Mark side = search->map->totals.turn;
    for (int i = 1; i < moves->count; i++) {
        int square = moves->squares[i], urgency = move_at(search, square, side) >> 8, place = i;
        for (; place > 0 && move_at(search, moves->squares[place - 1], side) >> 8 < urgency;
             place--)
            moves->squares[place] = moves->squares[place - 1];
        moves->squares[place] = square;
    }
}

#endif
