// The ideas of five in a row.
#include "base/numbers.h"
#include "coach/variants/coaching.h"
#include "rules/lines.h"

enum { FIVE = 5, LONGEST_CHAIN = 6 };

// Makes one, completes one, or blocks one.
static bool uses_four(const Board *board, int square, Reason *drawn) {
    Mark self = board->turn, opponent = other_mark(self);
    Run *lines = drawn->lines;
    return found(drawn, COMPLETES_LINE, self, threat_on(board, square, self, lines)) ||
           found(drawn, BLOCKS_LINE, opponent, threat_on(board, square, opponent, lines)) ||
           found(drawn, MAKES_THREAT, self, threats_after(board, square, self, lines));
}

// How many of the move's attacks are open threes. A four's line is whole, and a three's is shorter.
static int threes_made(const Board *board, int square, Reason *drawn) {
    int threes = 0;
    found(drawn, MAKES_DOUBLE_THREAT, board->turn,
          attacks_from(board, square, board->turn, drawn->lines));
    for (int i = 0; i < drawn->line_count; i++)
        threes += drawn->lines[i].length < FIVE;
    return threes;
}

static bool makes_open_four(const Board *board, int square, Reason *drawn) {
    Run *lines = drawn->lines;
    return found(drawn, MAKES_FORK, board->turn,
                 if_several(threats_after(board, square, board->turn, lines))) &&
           lines[0].direction == lines[1].direction;
}

// Makes one, or turns one into an open four.
static bool uses_open_three(const Board *board, int square, Reason *drawn) {
    return makes_open_four(board, square, drawn) || threes_made(board, square, drawn) > 0;
}

static bool stops_three(const Board *board, int square, Reason *drawn) {
    return threats_after(board, square, board->turn, drawn->lines) < 2 &&
           found(drawn, BLOCKS_OPEN_THREE, other_mark(board->turn),
                 open_threes_blocked(board, square, drawn->lines));
}

static bool makes_double_three(const Board *board, int square, Reason *drawn) {
    int threes = threes_made(board, square, drawn);
    return threes >= 2 && threes == drawn->line_count;
}

static bool makes_four_three(const Board *board, int square, Reason *drawn) {
    bool has_one_four = threats_after(board, square, board->turn, drawn->lines) == 1;
    return has_one_four && threes_made(board, square, drawn) > 0;
}

// Marks the empty squares of each line in which `mark` has so many, and the other side none.
// Returns how many squares those are.
static int find_gaps(const Board *board, Mark mark, int marks, bool gaps[MAX_SQUARES]) {
    int count = 0;
    for (Line line = {0}; line_next(board, &line);)
        for (int i = 0; i < FIVE && line.marks[mark] == marks && !line.marks[other_mark(mark)];
             i++) {
            int square = line.first + i * line.stride;
            count += board->marks[square] == NO_MARK && !gaps[square];
            gaps[square] |= board->marks[square] == NO_MARK;
        }
    return count;
}

// Whether the square begins a win by nothing but fours, at most so many. The search gives up after
// `tries` positions, since a crowded board has very many orders of fours.
static bool wins_by_fours(const Board *board, int square, int most, int *tries) {
    Mark self = board->turn;
    Board after = board_after(board, square);
    bool fives[MAX_SQUARES] = {0}, fours[MAX_SQUARES] = {0};
    int count = find_gaps(&after, self, FIVE - 1, fives);
    if (--*tries < 0 || count == 0 || find_gaps(&after, after.turn, FIVE - 1, fours) > 0)
        return false;
    if (count > 1)
        return true;
    board_place(&after, board_completing_move(&after, self));
    find_gaps(&after, self, FIVE - 2, fours);
    for (int next = 0; next < MAX_SQUARES && most > 1; next++)
        if (fours[next] && wins_by_fours(&after, next, most - 1, tries))
            return true;
    return false;
}

static bool chains_fours(const Board *board, int square, Reason *drawn) {
    enum { MOST_TRIES = 500 };
    return !makes_four_three(board, square, drawn) &&
           found(drawn, MAKES_THREAT, board->turn,
                 threats_after(board, square, board->turn, drawn->lines) == 1) &&
           wins_by_fours(board, square, LONGEST_CHAIN, &(int){MOST_TRIES});
}

static const Idea IDEAS[] = {
    {"four",
     "learn.four",
     "learn.four-about",
     "ttt1-7x7-5-o-a4-b4-c3-c4-d5-d4-c5-e4",
     uses_four,
     {1, 1, .fewest_moves = 8, 20}},
    {"open-three",
     "learn.open-three",
     "learn.open-three-about",
     "ttt1-7x7-5-x-c4-c3-d4-e5-e4",
     uses_open_three,
     {2, 2, .fewest_moves = 6, 16}},
    {"stop-three",
     "learn.stop-three",
     "learn.stop-three-about",
     "ttt1-7x7-5-o-c4-c3-d4-e5-e4-f4",
     stops_three,
     {2, 2, .defends = true, 5, 13}},
    {"double-three",
     "learn.double-three",
     "learn.double-three-about",
     "ttt1-7x7-5-x-c3-b5-d3-c6-e4-c5-e5-f2-e3",
     makes_double_three,
     {3, 3, .fewest_moves = 8, 16}},
    {"four-three",
     "learn.four-three",
     "learn.four-three-about",
     "ttt1-7x7-5-x-b3-a3-c3-c5-d3-b5-e4-c6-e5-f2-e3",
     makes_four_three,
     {3, 3, .fewest_moves = 10, 18}},
    {"chain-of-fours",
     "learn.chain-of-fours",
     "learn.chain-of-fours-about",
     "ttt1-7x7-5-x-b2-a2-c2-e1-d2-b4-e3-g4-e4-c7-c5-g7-d5-a6-e2",
     chains_fours,
     {3, 5, .fewest_moves = 14, 24}},
};

const Course FIVE_IN_A_ROW = {"five", "learn.five",   {9, 9, 5}, {15, 15, 5}, has_fours_and_threes,
                              IDEAS,  COUNT_OF(IDEAS)};
