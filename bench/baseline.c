// The benchmark's yardstick: plain alpha-beta with a transposition table, on an empty board.
// Usage: baseline WxH LINE. Prints the result, the nodes and the milliseconds.
#include <stdio.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "base/random.h"
#include "notation/rules_check.h"
#include "notation/squares.h"
#include "rules/lines.h"
#include "system/clock.h"
#include "words/words.h"

enum { MAX_CELLS = 32, TABLE_SIZE = 1 << 20 };

typedef struct {
    uint32_t own, other;
    int8_t low, high; // bounds on the value, each plus 2, so that 0 means unused
} Entry;

static Entry table[TABLE_SIZE];
static uint32_t lines_through[MAX_CELLS][DIRECTIONS * MAX_SIDE + 1];
static uint32_t all_squares;
static long nodes;

static bool completes(uint32_t marks, int square) {
    for (const uint32_t *line = lines_through[square]; *line; line++)
        if ((marks & *line) == *line)
            return true;
    return false;
}

static int search(uint32_t own, uint32_t other, int alpha, int beta) {
    nodes++;
    uint32_t open = all_squares & ~(own | other);
    if (!open)
        return 0;
    Entry *entry = &table[scramble((uint64_t)own << 32 | other) % TABLE_SIZE];
    bool known = entry->high && entry->own == own && entry->other == other;
    int low = known ? entry->low - 2 : -1, high = known ? entry->high - 2 : 1;
    if (low >= beta || low == high)
        return low;
    if (high <= alpha)
        return high;

    int best = -1;
    for (; open && best < beta; open &= open - 1) {
        int square = __builtin_ctz(open);
        uint32_t marks = own | 1U << square;
        int value =
            completes(marks, square) ? 1 : -search(other, marks, -beta, -greater(alpha, best));
        best = greater(best, value);
    }
    *entry = (Entry){own, other, (int8_t)((best > alpha ? best : low) + 2),
                     (int8_t)((best < beta ? best : high) + 2)};
    return best;
}

int main(int count, char **arguments) {
    Rules rules = {0};
    Message problem = NO_MESSAGE;
    const char *size = count == 3 ? arguments[1] : "", *length = count == 3 ? arguments[2] : "";
    if (!size_scan(&size, &rules) || !number_scan(&length, MAX_SIDE, &rules.line) ||
        !rules_check(&rules, &problem) || rules_squares(&rules) > MAX_CELLS) {
        char cause[128];
        Text text = TEXT_OVER(cause);
        words_add(&text, problem);
        fprintf(stderr, "Usage: baseline WxH LINE, with at most %d squares. %s\n", MAX_CELLS,
                cause);
        return 2;
    }
    double began = system_now_ms();
    Board board;
    board_init(&board, &rules, MARK_X);
    int counts[MAX_CELLS] = {0};
    for (Line line = {0}; line_next(&board, &line);) {
        uint32_t mask = 0;
        for (int i = 0; i < rules.line; i++)
            mask |= 1U << (line.first + i * line.stride);
        for (uint32_t rest = mask; rest; rest &= rest - 1)
            lines_through[__builtin_ctz(rest)][counts[__builtin_ctz(rest)]++] = mask;
    }
    all_squares = (uint32_t)(((uint64_t)1 << rules_squares(&rules)) - 1);
    int value = search(0, 0, -1, 1);
    printf("%s %ld %.1f\n",
           value > 0   ? "x"
           : value < 0 ? "o"
                       : "draw",
           nodes, system_now_ms() - began);
    return 0;
}
