#include "notation/moves.h"

#include "base/unicode.h"
#include "notation/paste/pasted.h"
#include "notation/squares.h"
#include "notation/variants.h"

static Argument move_number(const Record *game) {
    return number_argument("move", game->count + 1);
}

bool moves_add(Record *game, Board *board, int x, int y, Message *problem) {
    bool inside = rules_contain(&game->rules, x, y);
    int chosen = y * game->rules.width + x;
    if (inside && board_place(board, chosen)) {
        record_add(game, chosen);
        return true;
    }
    char name[SYMBOL_BYTES];
    Text text = TEXT_OVER(name);
    if (x >= 0 && x <= 'z' - 'a')
        text_format(&text, "%c%d", 'a' + x, y + 1);
    else
        text_format(&text, "%d,%d", x + 1, y + 1);
    Argument move = move_number(game), square = symbol_argument("square", name);
    if (!inside)
        return refuse(problem, SENTENCE_WITH("move.off-board", move, square));
    Message cause = variant_refusal(board, chosen, move, square);
    if (cause.id)
        return refuse(problem, cause);
    return refuse(problem,
                  SENTENCE_WITH(board->over ? "move.after-end" : "move.taken", move, square));
}

bool moves_refuse_text(const Record *game, const char *text, Message *problem) {
    int code = unicode_next(&text);
    if (code == REPLACEMENT_CHARACTER || unicode_is_control(code))
        return refuse(problem, SENTENCE_WITH("move.unreadable", move_number(game)));
    if (ascii_is_letter(code) && ascii_is_digit(*text))
        return refuse(problem, SENTENCE_WITH("move.row-too-large", move_number(game),
                                             number_argument("most", MAX_SIDE)));
    return refuse(problem,
                  SENTENCE_WITH("move.not-a-square", move_number(game), character_argument(code)));
}

static bool is_separator(int code) {
    return unicode_is_space(code) || unicode_is_dash(code) || unicode_is_quote(code) ||
           code == ',' || code == ';' || code == '.';
}

// Steps to the next square, past separators and move numbers such as "12.".
static const char *skip_to_square(const char *at) {
    for (const char *next = at;; at = next) {
        while (ascii_is_digit(*next))
            next++;
        bool numbered = next != at;
        int code = unicode_next(&next);
        if (numbered ? code != '.' && code != ')' : !is_separator(code))
            return at;
    }
}

bool moves_are_listed(const char *text) {
    // "x0." and "b0x" begin positions.
    text = skip_to_square(text);
    return ascii_is_letter(text[0]) && ascii_is_digit(text[1]) && text[1] != '0';
}

bool moves_fit(const char *list, const Rules *rules) {
    int x, y;
    for (list = skip_to_square(list); square_scan(&list, &x, &y); list = skip_to_square(list))
        if (!rules_contain(rules, x, y))
            return false;
    return true;
}

bool moves_parse(const char *list, Record *game, Message *problem) {
    Board board;
    record_board(game, game->count, &board);
    for (list = skip_to_square(list); *list; list = skip_to_square(list)) {
        int x, y;
        if (!square_scan(&list, &x, &y))
            return moves_refuse_text(game, list, problem);
        if (!moves_add(game, &board, x, y, problem))
            return false;
    }
    return true;
}
