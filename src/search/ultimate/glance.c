#include "search/ultimate/glance.h"

#include "base/numbers.h"
#include "search/ultimate/worth.h"

// The things that can be overlooked: each side's threat in each small board, and where moves send.
enum { THREAT_IN = 0, SENDING = 2 * SMALL_BOARDS };
enum { SENDING_OBSCURITY = 1, GREED = 4 * ULTIMATE_WORTH_UNIT };

// In octal, a digit is a row.
enum { FALLING = 0421, RISING = 0124, CORNERS = 0505 };

static bool holds_diagonal(int set) {
    return (set & FALLING) == FALLING || (set & RISING) == RISING;
}

// Rubs out a side's marks in each small board where the player overlooks that side's threat.
static void rub_out_threats(const SetTables *sets, const Bitboards *position, Attention attention,
                            Mark side, Board *noticed) {
    for (int boards = position->threatened[side]; boards; boards &= boards - 1) {
        int small = __builtin_ctz(boards), marks = position->cells[small][side];
        int ways = sets->completers[marks] & empty_cells(position, small);
        bool split = !(ways & CORNERS), distant = !ultimate_may_play_in(noticed, small);
        // Of several ways to win a board one is plain to see, and people look out for their own.
        bool can_hide = side != position->turn && __builtin_popcount(ways) == 1;
        int obscurity = (can_hide ? holds_diagonal(marks | ways) + split : 0) + distant;
        if (overlooks(attention, THREAT_IN + 2 * small + (int)side, obscurity))
            for (; marks; marks &= marks - 1)
                noticed->marks[ultimate_square(small, __builtin_ctz(marks))] = NO_MARK;
    }
}

static Board as_noticed(const SetTables *sets, const Board *board, Attention attention) {
    Board noticed = *board;
    Bitboards position;
    bitboards_init(sets, board, &position);
    rub_out_threats(sets, &position, attention, other_mark(board->turn), &noticed);
    rub_out_threats(sets, &position, attention_doubled(attention), board->turn, &noticed);
    return noticed;
}

// To the opponent.
static int worth_after(const SetTables *sets, const Bitboards *position, int square,
                       bool sees_where_it_sends) {
    Bitboards after;
    bitboards_play(sets, position, move_of_square(square), &after);
    if (sees_where_it_sends)
        return wins_at_once(sets, &after) ? MOST_ULTIMATE_WORTH
                                          : ultimate_worth(sets, ULTIMATE_WEIGHTS, &after);
    // Someone who looks no further than the small board takes it if they can.
    after.playable = 0;
    bool captures = after.captured[position->turn] != position->captured[position->turn];
    return ultimate_worth(sets, ULTIMATE_WEIGHTS, &after) - (captures ? GREED : 0);
}

// Each move is rated by how far it falls short of the best, so that a blur of so many percent means
// the same whoever is ahead.
void glance_at_ultimate(const Board *board, Attention attention, int worths[MAX_SQUARES]) {
    enum { BEST_RATING = 1 << 20, HALVING_SHORTFALL = ULTIMATE_WORTH_UNIT / 2 };
    SetTables sets;
    Bitboards position;
    set_tables_init(&sets);
    Board noticed = as_noticed(&sets, board, attention);
    bitboards_init(&sets, &noticed, &position);
    bool sees_where_it_sends = !overlooks(attention, SENDING, SENDING_OBSCURITY);
    int legal[MAX_SQUARES], count = board_legal_moves(board, legal), least = MOST_ULTIMATE_WORTH;
    for (int i = 0; i < count; i++) {
        worths[legal[i]] = worth_after(&sets, &position, legal[i], sees_where_it_sends);
        least = lesser(least, worths[legal[i]]);
    }
    for (int i = 0; i < count; i++)
        worths[legal[i]] =
            BEST_RATING * HALVING_SHORTFALL / (HALVING_SHORTFALL + worths[legal[i]] - least);
}

void rate_ultimate_squares(const Board *board, int worths[MAX_SQUARES]) {
    glance_at_ultimate(board, (Attention){0}, worths);
}
