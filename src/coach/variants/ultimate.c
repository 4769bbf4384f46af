// A move in Ultimate counts twice: for its own small board, and for where it sends the opponent.
#include "rules/ultimate.h"
#include "base/numbers.h"
#include "coach/variants/coaching.h"
#include "rules/lines.h"

// Whether a mark on the square would win its small board, whoever may play there now.
static bool wins_small_board(const Board *board, int square, Mark mark, Run *line) {
    int small = ultimate_board_of(square);
    if (board->marks[square] != NO_MARK || ultimate_is_closed(board, small))
        return false;
    Board alone = {.rules = STANDARD_RULES};
    for (int cell = 0; cell < SMALL_BOARDS; cell++)
        alone.marks[cell] = board->marks[ultimate_square(small, cell)];
    Run runs[DIRECTIONS];
    if (board_runs_through(&alone, ultimate_cell_of(square), mark, runs) == 0)
        return false;
    *line = runs[0];
    line->from = ultimate_square(small, line->from);
    line->to = ultimate_square(small, line->to);
    return true;
}

static bool threatens(const Board *board, int small, Mark mark, Run *line) {
    for (int cell = 0; cell < SMALL_BOARDS; cell++)
        if (wins_small_board(board, ultimate_square(small, cell), mark, line))
            return true;
    return false;
}

// Whether the opponent can answer the move by winning a small board.
static bool gives_small_board(const Board *board, int square, Run *line) {
    Board after = board_after(board, square);
    for (int small = 0; small < SMALL_BOARDS; small++)
        if (ultimate_may_play_in(&after, small) && threatens(&after, small, after.turn, line))
            return true;
    return false;
}

static bool some_move_gives_small_board(const Board *board) {
    Run unused;
    for (int square = 0; square < rules_squares(&board->rules); square++)
        if (board_can_place(board, square) && gives_small_board(board, square, &unused))
            return true;
    return false;
}

static bool gives_free_choice(const Board *board, int square) {
    Board after = board_after(board, square);
    int choices = 0;
    for (int small = 0; small < SMALL_BOARDS; small++)
        choices += ultimate_may_play_in(&after, small);
    return choices > 1;
}

static Reason merit(const Board *board, int square, bool winning) {
    (void)winning;
    Mark self = board->turn, opponent = other_mark(self);
    int small = ultimate_board_of(square);
    Board after = board_after(board, square);
    Reason reason;
    Run *lines = reason.lines, unused;
    if (found(&reason, WINS_SMALL_BOARD, self, wins_small_board(board, square, self, lines)) ||
        found(&reason, SAVES_SMALL_BOARD, opponent,
              wins_small_board(board, square, opponent, lines) &&
                  !threatens(&after, small, opponent, &unused)) ||
        found(&reason, THREATENS_SMALL_BOARD, self,
              !threatens(board, small, self, &unused) && threatens(&after, small, self, lines)))
        return reason;
    if (!after.over && !gives_small_board(board, square, &unused) &&
        some_move_gives_small_board(board))
        return without_lines(SENDS_SAFELY);
    return NO_REASON;
}

// Each fault is one that the better move does not share.
static Reason fault(const Board *board, int played, const MoveVerdict *verdict) {
    int better = verdict->square;
    Mark self = board->turn, opponent = other_mark(self);
    Reason reason;
    Run *lines = reason.lines, unused;
    if (found(&reason, GIVES_SMALL_BOARD, opponent,
              gives_small_board(board, played, lines) &&
                  !gives_small_board(board, better, &unused)) ||
        found(&reason, MISSES_SMALL_BOARD, self,
              wins_small_board(board, better, self, lines) &&
                  !wins_small_board(board, played, self, &unused)))
        return reason;
    if (gives_free_choice(board, played) && !gives_free_choice(board, better))
        return (Reason){.kind = GIVES_FREE_CHOICE, .owner = opponent};
    return NO_REASON;
}

// Ideas.

// Another move would send the opponent to a small board that they can win, and this one does not.
static bool sends_safely(const Board *board, int square, Reason *drawn) {
    if (gives_small_board(board, square, drawn->lines))
        return false;
    for (int other = 0; other < rules_squares(&board->rules); other++)
        if (found(drawn, SENDS_SAFELY, other_mark(board->turn),
                  board_can_place(board, other) && !gives_free_choice(board, other) &&
                      gives_small_board(board, other, drawn->lines)))
            return true;
    return false;
}

// Another move would let the opponent choose a small board to win, and this one gives no choice.
static bool keeps_choice(const Board *board, int square, Reason *drawn) {
    if (gives_free_choice(board, square) || sends_safely(board, square, drawn) ||
        gives_small_board(board, square, drawn->lines))
        return false;
    for (int other = 0; other < rules_squares(&board->rules); other++)
        if (found(drawn, SENDS_SAFELY, other_mark(board->turn),
                  board_can_place(board, other) && gives_small_board(board, other, drawn->lines)))
            return true;
    return false;
}

// The move leaves two small boards, in each of which one more mark would win the game.
static bool reaches_two_boards(const Board *board, int square, Reason *drawn) {
    Mark self = board->turn;
    Board after = board_after(board, square), large = {.rules = STANDARD_RULES};
    for (int small = 0; small < SMALL_BOARDS; small++)
        large.marks[small] = (uint8_t)ultimate_owner(&after, small);
    int count = 0;
    for (int small = 0; small < SMALL_BOARDS && count < MAX_REASON_LINES && !after.over; small++)
        count += board_completes_line(&large, small, self) &&
                 threatens(&after, small, self, &drawn->lines[count]);
    return found(drawn, THREATENS_SMALL_BOARD, self, if_several(count));
}

enum { SENDING, FREE_CHOICE }; // the first rows

static const Idea IDEAS[] = {
    {"sending",
     "learn.sending",
     "learn.sending-about",
     "ttt1-9x9-3-ultimate-x-c8-g4-c2-i4-g2",
     sends_safely,
     {1, 1, .defends = true, 52, 58}},
    {"free-choice",
     "learn.free-choice",
     "learn.free-choice-about",
     "ttt1-9x9-3-ultimate-x-h2-f4-g3-c8-g6-c7-g1",
     keeps_choice,
     {1, 1, .defends = true, 52, 58}},
    {"two-boards",
     "learn.two-boards",
     "learn.two-boards-about",
     "ttt1-9x9-3-ultimate-x-b8-f5-h6-d9-a9-b7-d2-b5-e5-d4-a2-a5-c4-h2-f4-g1-c1-h1-e3-e9-d8-a4-c2-"
     "g4-b2-e4-f3-i7-i2-i6-h8-d5-c6-h7-e1-f1-g3-c9-g7-b9-e8-e6-f8-i4-g2-b6-c7",
     reaches_two_boards,
     {2, 3, .fewest_moves = 46, 54}},
};

// However long the win takes, it comes of where the move sent the opponent. What that gave away is
// the first small board that they take.
static void name_loss(const Board *board, Lesson *lesson) {
    const uint8_t *move = lesson->line.moves;
    bool frees = gives_free_choice(board, *move) && !gives_free_choice(board, lesson->better);
    lesson->idea = &IDEAS[frees ? FREE_CHOICE : SENDING];
    Board played = *board;
    Mark winner = lesson->line.winner;
    while (played.turn != winner ||
           !found(&lesson->drawn, GIVES_SMALL_BOARD, winner,
                  wins_small_board(&played, *move, winner, lesson->drawn.lines)))
        board_place(&played, *move++);
    lesson->key = *move;
}

const Coaching ULTIMATE_COACHING = {merit, fault, .sends_opponent = true, name_loss};

static bool covers(const Rules *rules) {
    return rules->variant == &ULTIMATE;
}

const Course ULTIMATE_COURSE = {"ultimate",
                                "preset.ultimate",
                                {9, 9, 3, .variant = &ULTIMATE},
                                {9, 9, 3, .variant = &ULTIMATE},
                                covers,
                                IDEAS,
                                COUNT_OF(IDEAS)};
