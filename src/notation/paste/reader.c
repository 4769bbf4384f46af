#include "notation/paste/reader.h"

#include "base/unicode.h"
#include "notation/paste/layout.h"
#include "notation/paste/move_list.h"
#include "notation/paste/psq.h"
#include "notation/paste/sgf.h"
#include "notation/rules_check.h"
#include "notation/variants.h"

// Another game's move keeps to Ultimate's rules about one time in nine. So a list of LIKELY moves
// that all do is Ultimate, and so is one that goes wrong only after CERTAIN moves.
enum { POSSIBLE_MOVES = 2, LIKELY_MOVES = 4, CERTAIN_MOVES = 6 };

static Message assumption(const Rules *rules) {
    return rules->variant ? SENTENCE_WITH("assumed.variant", variant_argument(rules->variant))
                          : SENTENCE_WITH("assumed.line", number_argument("line", rules->line),
                                          number_argument("width", rules->width),
                                          number_argument("height", rules->height));
}

// The board that is set, or else Ultimate's or the largest. `doubtful` tells whether to say which.
static Rules rules_for_list(const char *list, ReadingDefaults defaults, bool *doubtful) {
    Conventions conventions = defaults.conventions;
    if (conventions.variant || defaults.size_was_asked_for)
        return defaults.rules;
    ListOutline outline = move_list_outline(list);
    Message ignored;
    bool fits = rules_check(&defaults.rules, &ignored) && outline.width <= defaults.rules.width &&
                outline.height <= defaults.rules.height;
    Rules usual = fits ? defaults.rules : conventional_rules(MAX_SIDE, MAX_SIDE, conventions);
    if (usual.variant || conventions.line || conventions.misere)
        return usual;

    Record trial = {.rules = variant_known_by_moves(), .first = MARK_X};
    bool legal = move_list_parse(list, &trial, &ignored) &&
                 (outline.width > MIN_SIDE || outline.height > MIN_SIDE);
    bool likely =
        trial.count >= CERTAIN_MOVES || (legal && (outline.tagged || trial.count >= LIKELY_MOVES));
    *doubtful = outline.tagged || likely || (legal && trial.count >= POSSIBLE_MOVES);
    return likely && (outline.tagged || !fits) ? trial.rules : usual;
}

static bool read_list(const char *list, ReadingDefaults defaults, Record *game, bool *doubtful,
                      Message *problem) {
    *game = (Record){.rules = rules_for_list(list, defaults, doubtful),
                     .first = defaults.conventions.first};
    return rules_check(&game->rules, problem) && move_list_parse(list, game, problem);
}

// Each form is recognised before it is parsed, so that the error is about the form that was meant.
static bool read_any_form(const char *input, ReadingDefaults defaults, Link *found, bool *doubtful,
                          Message *problem) {
    Record *game = &found->record;
    Pasted pasted;
    Message too_long;
    bool tidied = pasted_tidy(input, &pasted, &too_long);
    // These files may hold a web address, which is no link unless it has a record.
    if (!tidied || !record_find(&pasted)) {
        if (psq_is_present(input))
            return psq_parse(input, defaults.conventions.first, game, problem);
        if (sgf_is_present(input))
            return sgf_parse(input, game, doubtful, problem);
        if (move_list_outline(input).tagged)
            return read_list(input, defaults, game, doubtful, problem);
    }
    if (tidied && link_is_present(&pasted))
        return link_parse(&pasted, found, problem);
    if (position_parse(input, defaults.conventions, game, problem))
        return true;
    // A spreadsheet's columns may be headed a1, b1 and so on.
    if (move_list_is_present(input) && !layout_has_sheet_row(input))
        return read_list(input, defaults, game, doubtful, problem);
    const char *numbered = move_list_below_title(input);
    if (numbered)
        return read_list(numbered, defaults, game, doubtful, problem);
    if (!tidied)
        return refuse(problem, too_long);
    return layout_is_likely(input) ? false : refuse(problem, SENTENCE("input.unknown"));
}

static bool draws_board_of(const Rules *rules, const char *input) {
    Diagram diagram;
    return layout_parse(input, &diagram, &(Message){0}) && diagram.width == rules->width &&
           diagram.rows == rules->height;
}

bool read_game(const char *input, ReadingDefaults defaults, Link *found, Message *remark) {
    *found = (Link){.receiver = NO_MARK};
    if (defaults.conventions.first == NO_MARK)
        defaults.conventions.first = MARK_X;
    if (defaults.rules.variant && draws_board_of(&defaults.rules, input))
        defaults.conventions.variant = defaults.rules.variant;
    Message cause;
    bool doubtful = false;
    if (!read_any_form(input, defaults, found, &doubtful, &cause))
        return refuse(remark, unicode_has_utf16_mark(input) ? SENTENCE("input.utf16") : cause);
    *remark = doubtful                           ? assumption(&found->record.rules)
              : layout_has_unknown_header(input) ? SENTENCE("assumed.columns")
                                                 : NO_MESSAGE;
    return true;
}
