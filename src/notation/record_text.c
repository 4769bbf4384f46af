#include "notation/record_text.h"

#include "base/numbers.h"
#include "base/unicode.h"
#include "notation/moves.h"
#include "notation/paste/record_extent.h"
#include "notation/position.h"
#include "notation/rules_check.h"
#include "notation/squares.h"
#include "notation/variants.h"

// A game is written in the oldest version that can hold it, so that older releases open it.
enum { PLAIN_VERSION = 1, SET_UP_VERSION = 2 };

enum { MAX_NUMBER = 9999 };

// Each mark as its letter, and each run of empty squares as its length: "xo2x4".
static void write_start(Text *text, const Record *game) {
    int squares = rules_squares(&game->rules);
    for (int square = 0, empty = 0; square < squares; square++) {
        empty = game->start[square] == NO_MARK ? empty + 1 : 0;
        if (empty == 0)
            text_add(text, mark_symbol(game->start[square]));
        else if (square + 1 == squares || game->start[square + 1] != NO_MARK)
            text_format(text, "%d", empty);
    }
}

void record_write(Text *text, const Record *game, int count) {
    const Rules *rules = &game->rules;
    text_format(text, "ttt%d-%dx%d-%d-%s", game->set_up ? SET_UP_VERSION : PLAIN_VERSION,
                rules->width, rules->height, rules->line, rules->misere ? "misere-" : "");
    if (rules->variant)
        text_format(text, "%s-", rules->variant->name);
    text_add(text, mark_symbol(game->first));
    if (game->set_up) {
        text_add_char(text, '-');
        write_start(text, game);
    }
    for (int i = 0; i < count; i++)
        text_format(text, "-%s", square_name(rules, game->moves[i]).text);
}

static bool read_rules(const char **at, Rules *rules, Message *problem) {
    if (!string_skip(at, "-") || !size_scan(at, rules))
        return refuse(problem, SENTENCE_WITH("record.no-size", number_argument("most", MAX_SIDE)));
    if (!string_skip(at, "-") || !number_scan(at, MAX_NUMBER, &rules->line))
        return refuse(problem, SENTENCE_WITH("record.no-line", number_argument("most", MAX_SIDE)));
    rules->misere = string_skip(at, "-misere");
    const char *word = *at;
    rules->variant = string_skip(&word, "-") ? variant_scan(&word) : NULL;
    if (rules->variant) {
        *at = word;
        // In either order, so that the refusal names the cause.
        rules->misere |= string_skip(at, "-misere");
    }
    return rules_check(rules, problem);
}

static bool read_start(const char **at, Record *game, Message *problem) {
    int squares = rules_squares(&game->rules);
    string_skip(at, "-");
    for (int square = 0; square < squares;) {
        Mark mark = string_skip(at, "x") ? MARK_X : string_skip(at, "o") ? MARK_O : NO_MARK;
        int run = 1;
        if (mark == NO_MARK && (!number_scan(at, squares - square, &run) || run == 0))
            return refuse(problem,
                          SENTENCE_WITH("record.bad-start", number_argument("squares", squares)));
        while (run-- > 0)
            game->start[square++] = (uint8_t)mark;
    }
    return position_settle(game, problem);
}

static bool read_opening(const char **at, Record *game, Message *problem) {
    *game = (Record){0};
    int version = 0;
    if (!string_skip(at, "ttt") || !number_scan(at, MAX_NUMBER, &version) || version == 0 ||
        version > SET_UP_VERSION)
        return refuse(problem, version > SET_UP_VERSION ? SENTENCE("record.newer")
                                                        : SENTENCE("record.no-version"));
    if (!read_rules(at, &game->rules, problem))
        return false;
    game->first = string_skip(at, "-x")                            ? MARK_X
                  : string_skip(at, "-o") || string_skip(at, "-0") ? MARK_O
                                                                   : NO_MARK;
    if (game->first == NO_MARK)
        return refuse(problem, SENTENCE("record.no-first"));
    return version == PLAIN_VERSION || read_start(at, game, problem);
}

bool record_parse_between(const char *start, const char *end, Record *game, Message *problem) {
    char word[MAX_PASTED_BYTES + 1];
    Text text = TEXT_OVER(word);
    while (end > start && !ascii_is_letter_or_digit(end[-1]))
        end--;
    while (start < end)
        text_add_char(&text, *start++);

    const char *at = word;
    if (!read_opening(&at, game, problem))
        return false;
    Board board;
    record_board(game, 0, &board);
    while (*at) {
        int x, y;
        while (*at == '-' || *at == ',')
            at++;
        if (!square_scan(&at, &x, &y))
            return moves_refuse_text(game, at, problem);
        if (!moves_add(game, &board, x, y, problem))
            return false;
    }
    return true;
}

// The last one, because a link's path comes first and could look like a record too. One that goes
// on as a record does is preferred to a mere "ttt1".
const char *record_find(const Pasted *pasted) {
    const char *likely = NULL, *possible = NULL;
    for (const char *start = pasted->text; *start; start++) {
        const char *at = start;
        if (!string_skip(&at, "ttt") || !ascii_is_digit(*at))
            continue;
        while (ascii_is_digit(*at))
            at++;
        possible = start;
        if (at[0] == '-' && ascii_is_digit(at[1]))
            likely = start;
    }
    return likely ? likely : possible;
}

bool record_parse_from(const Pasted *pasted, const char *start, Record *game, Message *problem) {
    Extent extent = record_extent(pasted, start);
    if (record_parse_between(start, extent.text_end, game, problem))
        return true;
    bool longer_reads = record_parse_between(start, extent.possible_end, game, problem);
    Record shorter;
    Message ignored;
    if (extent.doubtful_pieces == 0 || !extent.words_follow ||
        !record_parse_between(start, extent.certain_end, &shorter, &ignored))
        return longer_reads;
    if (longer_reads)
        return refuse(problem, SENTENCE("record.unclear-end"));
    // One square or number that cannot be a move begins a remark. More are a list with a fault.
    *game = shorter;
    return extent.doubtful_pieces == 1;
}

bool record_parse(const char *input, Record *game, Message *problem) {
    Pasted pasted;
    if (!pasted_tidy(input, &pasted, problem))
        return false;
    const char *start = record_find(&pasted);
    return start ? record_parse_from(&pasted, start, game, problem)
                 : refuse(problem, SENTENCE("record.missing"));
}
