#include "view/variants.h"

#include "rules/ultimate.h"
#include "rules/vanishing.h"
#include "view/naming.h"

// A message holds a pointer to its phrases, so these must outlast it.
static const Message BOARD_NAMES[MAX_SMALL_BOARDS] = {
    {"small.top-left"},    {"small.top"},    {"small.top-right"},
    {"small.left"},        {"small.centre"}, {"small.right"},
    {"small.bottom-left"}, {"small.bottom"}, {"small.bottom-right"}};

static bool is_ultimate(const Board *board) {
    return board->rules.variant == &ULTIMATE;
}

static Argument board_argument(int small) {
    return phrase_argument("board", &BOARD_NAMES[small]);
}

bool is_covered(const Board *board, int square) {
    return is_ultimate(board) && ultimate_owner(board, ultimate_board_of(square)) != NO_MARK;
}

bool is_faded(const Board *board, int square) {
    if (is_ultimate(board))
        return is_covered(board, square);
    if (board->over)
        return board->winner != NO_MARK && !board->rules.misere &&
               !board_in_final_run(board, square);
    return square == vanishing_next(board, board->turn);
}

int small_boards(const Board *board, SmallBoard boards[]) {
    if (!is_ultimate(board))
        return 0;
    for (int small = 0; small < MAX_SMALL_BOARDS; small++)
        boards[small] =
            (SmallBoard){ultimate_centre(small), ultimate_owner(board, small),
                         ultimate_is_closed(board, small), ultimate_may_play_in(board, small)};
    return MAX_SMALL_BOARDS;
}

static int boards_in_play(const Board *board) {
    int boards = 0;
    for (int small = 0; small < MAX_SMALL_BOARDS; small++)
        boards |= ultimate_may_play_in(board, small) << small;
    return boards;
}

int answer_boards(const Board *board, int square) {
    Board after = *board;
    return is_ultimate(board) && board_place(&after, square) ? boards_in_play(&after) : 0;
}

static bool is_single(int boards) {
    return boards && !(boards & (boards - 1));
}

Message square_fact(const Board *board, int square) {
    if (!is_ultimate(board))
        return !board->over && square == vanishing_next(board, board->turn)
                   ? SENTENCE("fact.vanishes")
                   : NO_MESSAGE;
    Mark owner = ultimate_owner(board, ultimate_board_of(square));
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
    if (is_ultimate(board)) {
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
    if (is_ultimate(after)) {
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
    if (!is_ultimate(board) || board->over || square >= rules_squares(&board->rules) ||
        board->marks[square] != NO_MARK || board_can_place(board, square))
        return NO_MESSAGE;
    int boards = boards_in_play(board);
    return is_single(boards) && !ultimate_is_closed(board, ultimate_board_of(square))
               ? SENTENCE_WITH("variant.sent-elsewhere", board_argument(__builtin_ctz(boards)))
               : SENTENCE("variant.board-closed");
}

Message line_of_boards(const Board *board, Run run) {
    return is_ultimate(board)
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
