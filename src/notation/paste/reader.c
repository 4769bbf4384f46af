#include "notation/paste/reader.h"

#include "base/unicode.h"
#include "notation/moves.h"
#include "notation/paste/layout.h"
#include "notation/paste/psq.h"
#include "notation/rules_check.h"

static bool read_bare_moves(const char *input, ReadingDefaults defaults, Record *game,
                            Message *problem) {
    Conventions conventions = defaults.conventions;
    *game = (Record){.rules = defaults.rules, .first = conventions.first};
    if (!conventions.variant && !defaults.size_was_asked_for &&
        (!rules_check(&game->rules, problem) || !moves_fit(input, &game->rules)))
        game->rules = conventional_rules(MAX_SIDE, MAX_SIDE, conventions);
    return rules_check(&game->rules, problem) && moves_parse(input, game, problem);
}

// Each form is recognised before it is parsed, so that the error is about the form that was meant.
static bool read_any_form(const char *input, ReadingDefaults defaults, Link *found,
                          Message *problem) {
    Pasted pasted;
    Message too_long;
    bool tidied = pasted_tidy(input, &pasted, &too_long);
    if (psq_is_present(input) && !(tidied && record_find(&pasted)))
        return psq_parse(input, defaults.conventions.first, &found->record, problem);
    if (tidied && link_is_present(&pasted))
        return link_parse(&pasted, found, problem);
    if (position_parse(input, defaults.conventions, &found->record, problem))
        return true;
    // A spreadsheet's columns may be headed a1, b1 and so on.
    if (moves_are_listed(input) && !layout_has_sheet_row(input))
        return read_bare_moves(input, defaults, &found->record, problem);
    if (!tidied)
        return refuse(problem, too_long);
    return layout_is_likely(input) ? false : refuse(problem, SENTENCE("input.unknown"));
}

static bool draws_board_of(const Rules *rules, const char *input) {
    Diagram diagram;
    return layout_parse(input, &diagram, &(Message){0}) && diagram.width == rules->width &&
           diagram.rows == rules->height;
}

bool read_game(const char *input, ReadingDefaults defaults, Link *found, Message *problem) {
    *found = (Link){.receiver = NO_MARK};
    if (defaults.conventions.first == NO_MARK)
        defaults.conventions.first = MARK_X;
    if (defaults.rules.variant && draws_board_of(&defaults.rules, input))
        defaults.conventions.variant = defaults.rules.variant;
    Message cause;
    return read_any_form(input, defaults, found, &cause) ||
           refuse(problem, unicode_has_utf16_mark(input) ? SENTENCE("input.utf16") : cause);
}
