#include "support/deadline.h"

enum { MOST_SQUARES_TRIED_BLINDLY = 16, NEEDS = 4 };

static bool wins_blindly(const Board *board, Mark winner, int moves) {
    if (board->over || moves == 0)
        return board->winner == winner;
    bool attacking = board->turn == winner;
    for (int square = 0; square < rules_squares(&board->rules); square++) {
        if (!board_can_place(board, square))
            continue;
        Board next = *board;
        board_place(&next, square);
        if (wins_blindly(&next, winner, moves - attacking) == attacking)
            return attacking;
    }
    return !attacking;
}

// What one side's unblocked lines lack.
typedef struct {
    uint8_t lines[NEEDS][MAX_SQUARES]; // how many through each empty square lack so many marks
    uint8_t partner[MAX_SQUARES];      // plus 1: the other square of such a line that lacks two
    int winning_squares;
    bool has_fork;
} Prospects;

static void note_line(const Board *board, int first, int stride, Prospects prospects[2]) {
    int held[3] = {0}, empty[MAX_SIDE] = {0};
    for (int i = 0, square = first; i < board->rules.line; i++, square += stride) {
        empty[held[NO_MARK]] = square;
        held[board->marks[square]]++;
    }
    int need = held[NO_MARK];
    for (Mark mark = MARK_X; mark <= MARK_O; mark++)
        for (int i = 0; i < need && need < NEEDS && held[!mark] == 0; i++) {
            Prospects *own = &prospects[mark];
            own->winning_squares += need == 1 && own->lines[1][empty[i]] == 0;
            own->lines[need][empty[i]]++;
            if (need != 2)
                continue;
            uint8_t *partner = &own->partner[empty[i]], other = (uint8_t)(empty[!i] + 1);
            own->has_fork |= *partner && *partner != other;
            *partner = other;
        }
}

static void survey(const Board *board, Prospects prospects[2]) {
    static const int STEPS[4][2] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    const Rules *rules = &board->rules;
    for (int y = 0; y < rules->height; y++)
        for (int x = 0; x < rules->width; x++)
            for (int i = 0; i < 4; i++)
                if (rules_contain(rules, x + STEPS[i][0] * (rules->line - 1),
                                  y + STEPS[i][1] * (rules->line - 1)))
                    note_line(board, y * rules->width + x, STEPS[i][1] * rules->width + STEPS[i][0],
                              prospects);
}

// 0 for a move that plainly fails, and otherwise the more the sooner it is tried.
static int interest(const Prospects *own, const Prospects *other, int square, bool must_attack) {
    if (other->winning_squares)
        return other->lines[1][square];
    int fours = 2 * own->lines[2][square] + other->lines[2][square];
    if ((other->has_fork && !fours) ||
        (must_attack && !own->lines[2][square] && !own->lines[3][square]))
        return 0;
    return 1 + 10 * fours + 2 * own->lines[3][square] + other->lines[3][square];
}

static bool wins_by_lines(const Board *board, Mark winner, int moves) {
    if (board->over || moves == 0)
        return board->winner == winner;
    Prospects prospects[2] = {0};
    survey(board, prospects);
    const Prospects *own = &prospects[board->turn], *other = &prospects[!board->turn];
    bool attacking = board->turn == winner;
    if (own->winning_squares)
        return attacking;
    if (moves == 1)
        return !attacking && other->winning_squares > 1;
    if (!other->winning_squares && (own->has_fork || (attacking && moves == 2)))
        return attacking && own->has_fork;

    int interests[MAX_SQUARES] = {0}, squares = rules_squares(&board->rules);
    for (int square = 0; square < squares; square++)
        if (board->marks[square] == NO_MARK)
            interests[square] = interest(own, other, square, attacking && moves == 3);
    for (;;) {
        int best = 0;
        for (int square = 1; square < squares; square++)
            best = interests[square] > interests[best] ? square : best;
        if (interests[best] == 0)
            return !attacking;
        interests[best] = 0;
        Board next = *board;
        board_place(&next, best);
        if (wins_by_lines(&next, winner, moves - attacking) == attacking)
            return attacking;
    }
}

bool wins_by_deadline(const Board *board, Mark winner, int moves) {
    return board->rules.variant || rules_squares(&board->rules) <= MOST_SQUARES_TRIED_BLINDLY
               ? wins_blindly(board, winner, moves)
               : wins_by_lines(board, winner, moves);
}
