#include "notation/paste/sgf.h"

#include "base/numbers.h"
#include "base/unicode.h"
#include "notation/moves.h"
#include "notation/paste/pasted.h"
#include "notation/position.h"
#include "notation/rules_check.h"
#include "rules/setup.h"

enum { GOMOKU_GAME = 4, GOMOKU_SIDE = 15, GOMOKU_LINE = 5, MAX_NUMBER = 9999 };

// A property with several values comes once for each.
typedef struct {
    char name[4];
    const char *value; // up to its ']'
} Property;

bool sgf_is_present(const char *text) {
    text = skip_spaces(text);
    return *text == '(' && *skip_spaces(text + 1) == ';';
}

// From a '[' to its ']', or to the end of the text.
static const char *value_end(const char *at) {
    while (*at && *at != ']')
        at += at[0] == '\\' && at[1] ? 2 : 1;
    return at;
}

const char *sgf_end(const char *text) {
    for (int depth = 0; *text; text += *text != '\0') {
        if (*text == '[')
            text = value_end(text);
        depth += *text == '(';
        if (*text == ')' && --depth == 0)
            return text + 1;
    }
    return NULL;
}

// The main line takes the first branch at every fork, so the first ')' ends it. Only capitals
// count in a name: old files spell SZ as SiZe.
static bool next_property(const char **at, Property *property) {
    char name[sizeof property->name];
    Text text = TEXT_OVER(name);
    for (; **at && **at != '[' && **at != ')'; ++*at)
        if (**at >= 'A' && **at <= 'Z')
            text_add_char(&text, **at);
    if (**at != '[')
        return false;
    if (text.length > 0) {
        text = TEXT_OVER(property->name);
        text_add(&text, name);
    }
    property->value = skip_spaces(*at + 1);
    *at = value_end(*at);
    return true;
}

static const char *find_value(const char *text, const char *name) {
    for (Property property = {0}; next_property(&text, &property);)
        if (string_equal(property.name, name))
            return property.value;
    return NULL;
}

static bool read_rules(const char *text, Rules *rules, bool *assumed, Message *problem) {
    const char *kind = find_value(text, "GM"), *size = find_value(text, "SZ");
    int number;
    if (kind && !(number_scan(&kind, MAX_NUMBER, &number) && number == GOMOKU_GAME))
        return refuse(problem, SENTENCE("sgf.other-game"));
    *assumed = !kind || find_value(text, "RU");
    *rules = (Rules){.width = GOMOKU_SIDE, .line = GOMOKU_LINE};
    bool sized = !size || number_scan(&size, MAX_NUMBER, &rules->width);
    rules->height = rules->width;
    if (!sized ||
        (size && string_skip(&size, ":") && !number_scan(&size, MAX_NUMBER, &rules->height)))
        return refuse(problem, SENTENCE_WITH("record.no-size", number_argument("most", MAX_SIDE)));
    return rules_check(rules, problem);
}

static bool scan_point(const char *value, int *x, int *y) {
    if (!ascii_is_letter(value[0]) || !ascii_is_letter(value[1]))
        return false;
    *x = ascii_lower(value[0]) - 'a';
    *y = ascii_lower(value[1]) - 'a';
    return *skip_spaces(value + 2) == ']';
}

static Mark mark_named(const char *name, const char *black, const char *white) {
    return string_equal(name, black) ? MARK_X : string_equal(name, white) ? MARK_O : NO_MARK;
}

// Takes the stones that are set up, and who moves first.
static bool read_start(const char *text, Record *game, Message *problem) {
    const char *player = find_value(text, "PL");
    Mark first = NO_MARK;
    for (Property property = {0}; next_property(&text, &property);) {
        if (first == NO_MARK)
            first = mark_named(property.name, "B", "W");
        Mark stone = mark_named(property.name, "AB", "AW");
        if (stone == NO_MARK && !string_equal(property.name, "AE"))
            continue;
        int x, y;
        if (first != NO_MARK || !scan_point(property.value, &x, &y) ||
            !rules_contain(&game->rules, x, y))
            return refuse(problem, SENTENCE("sgf.bad-set-up"));
        game->start[y * game->rules.width + x] = (uint8_t)stone;
    }
    if (first == NO_MARK && player)
        first = *player == 'W' ? MARK_O : MARK_X;
    game->first = first != NO_MARK ? first : setup_turn(&game->rules, game->start, MARK_X);
    return position_settle(game, problem);
}

static bool read_moves(const char *text, Record *game, Message *problem) {
    Board board;
    record_board(game, 0, &board);
    for (Property property = {0}; next_property(&text, &property);) {
        Mark mover = mark_named(property.name, "B", "W");
        if (mover == NO_MARK)
            continue;
        Argument move = number_argument("move", game->count + 1);
        int x, y;
        if (!scan_point(property.value, &x, &y))
            return refuse(problem, SENTENCE_WITH("sgf.bad-move", move));
        if (mover != record_mover(game, game->count))
            return refuse(problem, SENTENCE_WITH("sgf.out-of-turn", move));
        if (!moves_add(game, &board, x, y, problem))
            return false;
    }
    return true;
}

bool sgf_parse(const char *text, Record *game, bool *assumed, Message *problem) {
    const char *rest = sgf_end(text);
    if (!rest)
        return refuse(problem, SENTENCE("sgf.cut"));
    if (sgf_is_present(rest))
        return refuse(problem, SENTENCE("input.several-games"));
    *game = (Record){0};
    for (int square = 0; square < MAX_SQUARES; square++)
        game->start[square] = NO_MARK;
    return read_rules(text, &game->rules, assumed, problem) && read_start(text, game, problem) &&
           read_moves(text, game, problem);
}
