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

static int list_choices(const ThreatMap *map, uint8_t squares[MAX_SQUARES]) {
    int count = 0;
    for (int word = 0; word < 4; word++)
        for (uint64_t bits = threat_map_choices(map, word); bits; bits &= bits - 1)
            squares[count++] = (uint8_t)(word * 64 + __builtin_ctzll(bits));
    return count;
}

static void list_moves(const Lookahead *search, const Judgment *judgment, int except,
                       int greatest_lag, Candidates *list) {
    const int16_t *history = search->history[search->map->totals.turn];
    uint8_t squares[MAX_SQUARES];
    int urgencies[MAX_SQUARES], listed = list_choices(search->map, squares), count = 0, likely = 0;
    Move top = INT16_MIN * 256, *moves = list->moves;
    rate_moves(search, judgment, squares, listed, urgencies);
    for (int i = 0; i < listed; i++) {
        int urgency = urgencies[i] + history[squares[i]] / HISTORY_PER_URGENCY;
        top = greater(top, moves[count] = urgency * 256 + squares[i]);
        count += squares[i] != except;
    }
    for (int i = 0; i < count; i++) {
        Move move = moves[i];
        if (move < top - greatest_lag * 256)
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
    uint8_t squares[MAX_SQUARES] = {0};
    int urgencies[MAX_SQUARES];
    Judgment judgment;
    for (int i = 0; i < moves->count; i++)
        squares[i] = (uint8_t)moves->squares[i];
    judge(search->network, search->map, &judgment);
    rate_moves(search, &judgment, squares, moves->count, urgencies);
    for (int i = 1; i < moves->count; i++) {
        int urgency = urgencies[i], place = i;
        for (; place > 0 && urgencies[place - 1] < urgency; place--) {
            moves->squares[place] = moves->squares[place - 1];
            urgencies[place] = urgencies[place - 1];
        }
        moves->squares[place] = squares[i];
        urgencies[place] = urgency;
    }
}

#endif
