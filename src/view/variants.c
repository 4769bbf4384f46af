#include "view/variants.h"

#include "rules/vanishing.h"
#include "view/naming.h"

// A message holds a pointer to its phrases, so these must outlast it.
static const Message BOARD_NAMES[SMALL_BOARDS] = {
    {"small.top-left"},    {"small.top"},    {"small.top-right"},
    {"small.left"},        {"small.centre"}, {"small.right"},
    {"small.bottom-left"}, {"small.bottom"}, {"small.bottom-right"}};

bool has_small_boards(const Board *board) {
    return board->rules.variant == &ULTIMATE;
}

static Argument board_argument(int small) {
    return phrase_argument("board", &BOARD_NAMES[small]);
}

Mark owner_around(const Board *board, int square) {
    return has_small_boards(board) ? ultimate_owner(board, ultimate_board_of(square)) : NO_MARK;
}

bool vanishes_next(const Board *board, int square) {
    return !board->over && square == vanishing_next(board, board->turn);
}

bool is_faded(const Board *board, int square) {
    if (has_small_boards(board))
        return owner_around(board, square) != NO_MARK;
    if (board->over)
        return board->winner != NO_MARK && !board->rules.misere &&
               !board_in_final_run(board, square);
    return vanishes_next(board, square);
}

int small_boards(const Board *board, SmallBoard boards[SMALL_BOARDS]) {
    if (!has_small_boards(board))
        return 0;
    for (int small = 0; small < SMALL_BOARDS; small++)
        boards[small] =
            (SmallBoard){ultimate_centre(small), ultimate_owner(board, small),
                         ultimate_is_closed(board, small), ultimate_may_play_in(board, small)};
    return SMALL_BOARDS;
}

static int boards_in_play(const Board *board) {
    int boards = 0;
    for (int small = 0; small < SMALL_BOARDS; small++)
        boards |= ultimate_may_play_in(board, small) << small;
    return boards;
}

int answer_boards(const Board *board, int square) {
    Board after = *board;
    return has_small_boards(board) && board_place(&after, square) ? boards_in_play(&after) : 0;
}

static bool is_single(int boards) {
    return boards && !(boards & (boards - 1));
}

Message square_fact(const Board *board, int square) {
    if (!has_small_boards(board))
        return vanishes_next(board, square) ? SENTENCE("fact.vanishes") : NO_MESSAGE;
    Mark owner = owner_around(board, square);
    if (owner != NO_MARK)
        return SENTENCE_WITH("fact.board-won", mark_argument("mark", owner));
    if (board->marks[square] != NO_MARK || board->over)
        return NO_MESSAGE;
    if (!board_can_place(board, square))
        return SENTENCE("fact.not-in-play");
    int answers = answer_boards(board, square);
    return is_single(answers)
               ? SENTENCE_WITH("fact.sends-to", board_argument(__builtin_ctz(answers)))
           : answers ? SENTENCE("fact.sends-anywhere")
                     : NO_MESSAGE;
}

Message next_move_fact(const Board *board) {
    if (board->over)
        return NO_MESSAGE;
    Argument mark = mark_argument("mark", board->turn);
    if (has_small_boards(board)) {
        int boards = boards_in_play(board);
        return is_single(boards) ? SENTENCE_WITH("variant.must-play-in", mark,
                                                 board_argument(__builtin_ctz(boards)))
                                 : SENTENCE_WITH("variant.may-play-anywhere", mark);
    }
    int going = vanishing_next(board, board->turn);
    return going == NO_SQUARE ? NO_MESSAGE
                              : SENTENCE_WITH("variant.goes-next", mark,
                                              square_argument("square", &board->rules, going));
}

Message last_move_fact(const Board *before, const Board *after) {
    if (has_small_boards(after)) {
        int small = ultimate_board_of(after->last);
        return ultimate_owner(after, small) == NO_MARK
                   ? NO_MESSAGE
                   : SENTENCE_WITH("variant.board-won", mark_argument("mark", before->turn),
                                   board_argument(small));
    }
    int gone = vanishing_next(before, before->turn);
    return gone == NO_SQUARE
               ? NO_MESSAGE
               : SENTENCE_WITH("variant.vanished", square_argument("square", &after->rules, gone));
}

Message refusal_cause(const Board *board, int square) {
    if (!has_small_boards(board) || board->over || square >= rules_squares(&board->rules) ||
        board->marks[square] != NO_MARK || board_can_place(board, square))
        return NO_MESSAGE;
    int boards = boards_in_play(board);
    return is_single(boards) && !ultimate_is_closed(board, ultimate_board_of(square))
               ? SENTENCE_WITH("variant.sent-elsewhere", board_argument(__builtin_ctz(boards)))
               : SENTENCE("variant.board-closed");
}

Message line_of_boards(const Board *board, Run run) {
    return has_small_boards(board)
               ? SENTENCE_WITH("variant.line-of-boards",
                               phrase_argument("from", &BOARD_NAMES[ultimate_board_of(run.from)]),
                               phrase_argument("to", &BOARD_NAMES[ultimate_board_of(run.to)]))
               : NO_MESSAGE;
}

Message limit_warning(const Board *board) {
    enum { NEAR_MOVES = 10 };
    return board->rules.variant == &VANISHING && !board->over &&
                   board_moves_left(board) <= NEAR_MOVES
               ? SENTENCE_WITH("variant.tie-in", number_argument("count", board_moves_left(board)))
               : NO_MESSAGE;
}
