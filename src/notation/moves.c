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
