#include "notation/position.h"

#include "notation/paste/layout.h"
#include "notation/rules_check.h"
#include "notation/squares.h"
#include "notation/variants.h"
#include "rules/setup.h"

Rules conventional_rules(int width, int height, Conventions conventions) {
    const Variant *variant = conventions.variant;
    int usual_line = variant ? variant_rules(variant).line : rules_default_line(width, height);
    return (Rules){.width = width,
                   .height = height,
                   .line = conventions.line ? conventions.line : usual_line,
                   .misere = conventions.misere,
                   .variant = variant};
}

// A variant's position is more than its marks: it has their ages, say, or the board in play.
static bool refuse_for_variant(const Variant *variant, Message *problem) {
    return refuse(problem, SENTENCE_WITH("position.variant", variant_argument(variant)));
}

bool position_settle(Record *game, Message *problem) {
    int x_count = setup_count(&game->rules, game->start, MARK_X),
        o_count = setup_count(&game->rules, game->start, MARK_O);
    game->set_up = x_count + o_count > 0;
    if (game->set_up && game->rules.variant)
        return refuse_for_variant(game->rules.variant, problem);
    Argument next = symbol_argument("next", mark_name(game->first)),
             last = symbol_argument("last", mark_name(other_mark(game->first))),
             x = number_argument("x", x_count), o = number_argument("o", o_count);
    Board board;
    switch (setup_board(&game->rules, game->start, game->first, &board)) {
    case TURNS_NOT_TAKEN:
        return refuse(problem, x_count - o_count == 1 || o_count - x_count == 1
                                   ? SENTENCE_WITH("unreachable.turn", next)
                                   : SENTENCE_WITH("unreachable.counts", x, o));
    case BOTH_HAVE_LINES:
        return refuse(problem, SENTENCE("unreachable.both-lines"));
    case MOVED_AFTER_LINE:
        return refuse(problem, x_count == o_count
                                   ? SENTENCE_WITH("unreachable.after-line-unless", last, next)
                                   : SENTENCE_WITH("unreachable.after-line", last, next));
    case LINES_APART:
        return refuse(problem, SENTENCE_WITH("unreachable.lines-apart", last));
    default:
        return true;
    }
}

bool position_parse(const char *text, Conventions conventions, Record *game, Message *problem) {
    Diagram diagram;
    if (!layout_parse(text, &diagram, problem))
        return false;
    if (conventions.variant)
        return refuse_for_variant(conventions.variant, problem);
    *game = (Record){.rules = conventional_rules(diagram.width, diagram.rows, conventions)};
    if (!rules_check(&game->rules, problem))
        return false;
    for (int square = 0; square < diagram.count; square++)
        game->start[square] = diagram.marks[square];
    game->first = setup_turn(&game->rules, game->start, conventions.first);
    return position_settle(game, problem);
}

void position_write(Text *text, const Board *board) {
    for (int square = 0; square < rules_squares(&board->rules); square++)
        text_format(text, "%s%s", square > 0 && square % board->rules.width == 0 ? "/" : "",
                    mark_symbol(board->marks[square]));
}
