// Vanishing shows how long each mark stays, and which goes next.
#include "rules/vanishing.h"

#include "view/naming.h"
#include "view/variants/variants.h"

enum { NEAR_LIMIT_MOVES = 10 };

static bool goes_next(const Board *board, int square) {
    return !board->over && square == vanishing_next(board, board->turn);
}

static int moves_to_stay(const Board *board, int square) {
    for (int age = 0; age < VANISHING_MARKS; age++)
        if (vanishing_square(board, board->marks[square], age) == square)
            return VANISHING_MARKS - age;
    return 0;
}

static Message about_square(const Board *board, int square) {
    if (board->over || board->marks[square] == NO_MARK)
        return NO_MESSAGE;
    return SENTENCE_WITH(goes_next(board, square) ? "fact.vanishes" : "fact.vanishes-in",
                         number_argument("count", moves_to_stay(board, square)),
                         mark_argument("mark", board->marks[square]));
}

static Message about_next_move(const Board *board) {
    int going = vanishing_next(board, board->turn);
    return going == NO_SQUARE
               ? NO_MESSAGE
               : SENTENCE_WITH("variant.goes-next", mark_argument("mark", board->turn),
                               square_argument("square", &board->rules, going));
}

static Message about_last_move(const Board *before, const Board *after) {
    int gone = vanishing_next(before, before->turn);
    return gone == NO_SQUARE
               ? NO_MESSAGE
               : SENTENCE_WITH("variant.vanished", square_argument("square", &after->rules, gone));
}

static Message about_limit(const Board *board) {
    int left = board_moves_left(board);
    return SENTENCE_WITH(left <= NEAR_LIMIT_MOVES ? "variant.tie-in" : NULL,
                         number_argument("count", left));
}

const VariantView VANISHING_VIEW = {
    .is_faded = goes_next,
    .life_left = moves_to_stay,
    .square_fact = about_square,
    .next_move_fact = about_next_move,
    .last_move_fact = about_last_move,
    .limit_warning = about_limit,
    .legend_id = "variant.dots",
    .tie_cause = {"variant.too-long", {{"count", VANISHING_MOVE_LIMIT}}},
};
