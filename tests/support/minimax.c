#include "support/minimax.h"

#include "support/check.h"

enum { WON = 100, UNSEEN = 0, BIAS = WON + 1 };

static int open[MAX_SQUARES], open_count;
static uint8_t memo[1594323]; // 3 to the MINIMAX_MAX_OPEN

void minimax_begin(const Board *root) {
    open_count = 0;
    for (int square = 0; square < rules_squares(&root->rules); square++)
        if (root->marks[square] == NO_MARK)
            open[open_count++] = square;
    assert_in_range(open_count, 0, MINIMAX_MAX_OPEN);
    size_t positions = 1;
    for (int i = 0; i < open_count; i++)
        positions *= 3;
    memset(memo, UNSEEN, positions);
}

// For the side to move: WON less the plies for a win, the opposite for a loss, 0 for a draw.
static int score(const Board *board) {
    if (board->over)
        return board->winner == NO_MARK ? 0 : board->winner == board->turn ? WON : -WON;
    int code = 0;
    for (int i = 0; i < open_count; i++)
        code = code * 3 + board->marks[open[i]];
    static const uint8_t no_state[VARIANT_STATE_BYTES];
    bool marks_tell_all = memcmp(board->state, no_state, sizeof no_state) == 0;
    if (marks_tell_all && memo[code] != UNSEEN)
        return memo[code] - BIAS;
    int best = -WON;
    for (int i = 0; i < rules_squares(&board->rules); i++) {
        if (!board_can_place(board, i))
            continue;
        Board next = *board;
        board_place(&next, i);
        int value = -score(&next);
        best = greater(best, value - (value > 0) + (value < 0));
    }
    if (marks_tell_all)
        memo[code] = (uint8_t)(best + BIAS);
    return best;
}

Truth minimax(const Board *board) {
    int value = score(board);
    if (value == 0)
        return (Truth){NO_MARK, 0};
    return (Truth){value > 0 ? board->turn : other_mark(board->turn), WON - abs(value)};
}

Truth minimax_move(const Board *board, int square) {
    Board next = *board;
    assert_true(board_place(&next, square));
    Truth truth = minimax(&next);
    truth.plies += truth.winner != NO_MARK;
    return truth;
}

void assert_move_gives(const Board *board, int square, Truth expected) {
    Truth truth = minimax_move(board, square);
    assert_int_equal(truth.winner, expected.winner);
    assert_int_equal(truth.plies, expected.plies);
}

Outlook truth_outlook(const Board *board, Truth truth) {
    return truth.winner == NO_MARK ? DRAWS : truth.winner == board->turn ? WINS : LOSES;
}
