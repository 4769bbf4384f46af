#include "notation/record_text.h"

#include "base/unicode.h"
#include "notation/squares.h"

void record_write(Text *text, const Record *game, int count) {
    const Rules *rules = &game->rules;
    text_format(text, "ttt%d-%dx%d-%d-%s%s", RECORD_VERSION, rules->width, rules->height,
                rules->line, rules->misere ? "misere-" : "", mark_symbol(game->first));
    for (int i = 0; i < count; i++)
        text_format(text, "-%s", square_name(rules, game->moves[i]).text);
}

static bool is_digit(int code) {
    return code >= '0' && code <= '9';
}

static bool is_letter_or_digit(int code) {
    return is_digit(code) || (code >= 'a' && code <= 'z');
}

static int hex_digit(int code) {
    code = ascii_lower(code);
    return is_digit(code) ? code - '0' : code >= 'a' && code <= 'f' ? code - 'a' + 10 : -1;
}

static void percent_decode(const char *input, Text *decoded) {
    while (*input) {
        int high = *input == '%' ? hex_digit(input[1]) : -1,
            low = high >= 0 ? hex_digit(input[2]) : -1;
        bool escaped = low >= 0 && high + low > 0;
        text_add_char(decoded, (char)(escaped ? high * 16 + low : *input));
        input += escaped ? 3 : 1;
    }
}

// Undoes what messages do to a word: wrapping, quoting with '>', capitals, typographic dashes, and
// punctuation at the end.
static void tidy(const char *input, Text *tidied) {
    enum { SOFT_HYPHEN = 0xad, FIRST_DASH = 0x2010, LAST_DASH = 0x2015 };
    size_t end = 0;
    for (int code; (code = ascii_lower(unicode_next(&input)));) {
        if (unicode_is_space(code) || unicode_is_control(code) || code == '>' ||
            code == SOFT_HYPHEN)
            continue;
        unicode_add(tidied, code >= FIRST_DASH && code <= LAST_DASH ? '-'
                            : code == REPLACEMENT_CHARACTER         ? '?'
                                                                    : code);
        if (is_letter_or_digit(code))
            end = tidied->length;
    }
    tidied->bytes[end] = '\0';
}

// The last one, because a link's path comes first and could look like a record too.
static const char *find_version(const char *text) {
    const char *found = NULL;
    for (; *text; text++) {
        const char *at = text;
        if (string_skip(&at, "ttt") && is_digit(*at))
            found = at;
    }
    return found;
}

static bool read_header(const char **at, Record *game, Text *problem) {
    int version;
    if (!number_scan(at, 9999, &version) || version != RECORD_VERSION)
        return text_refuse(problem, version > RECORD_VERSION
                                        ? "it is from a newer version of the game"
                                        : "it has no valid version");
    Rules *rules = &game->rules;
    if (!string_skip(at, "-") || !size_scan(at, rules))
        return text_refuse(problem, "the board's size, such as 3x3, is missing");
    if (!string_skip(at, "-") || !number_scan(at, 9999, &rules->line))
        return text_refuse(problem, "the line length is missing");
    rules->misere = string_skip(at, "-misere");
    game->first = string_skip(at, "-x")                            ? MARK_X
                  : string_skip(at, "-o") || string_skip(at, "-0") ? MARK_O
                                                                   : NO_MARK;
    if (game->first == NO_MARK)
        return text_refuse(problem, "it does not say whether x or o moved first");
    return rules_check(rules, problem);
}

static bool read_move(const char **at, Record *game, Board *board, Text *problem) {
    int x, y, number = game->count + 1;
    while (**at == '-' || **at == ',')
        ++*at;
    if (!square_scan(at, &x, &y)) {
        text_format(problem, "move %d is not a square such as b2: it begins with ", number);
        unicode_describe(problem, unicode_next(at));
        return false;
    }
    bool inside = rules_contain(&game->rules, x, y);
    if (inside && board_place(board, y * game->rules.width + x)) {
        game->moves[game->count++] = (uint8_t)board->last;
        return true;
    }
    text_format(problem, "move %d, %c%d, %s", number, 'a' + x, y + 1,
                !inside       ? "is off the board"
                : board->over ? "comes after the end of the game"
                              : "is on a taken square");
    return false;
}

bool record_parse(const char *input, Record *game, Text *problem) {
    for (int length = 0; input[length]; length++)
        if (length == MAX_RECORD_INPUT_BYTES) {
            text_format(problem, "it is longer than %d bytes", MAX_RECORD_INPUT_BYTES);
            return false;
        }
    char decoded[MAX_RECORD_INPUT_BYTES + 1], tidied[MAX_RECORD_INPUT_BYTES + 1];
    Text text = TEXT_OVER(decoded);
    percent_decode(input, &text);
    text = TEXT_OVER(tidied);
    tidy(decoded, &text);

    const char *at = find_version(tidied);
    if (!at)
        return text_refuse(problem, "it holds no game record, which looks like ttt1-3x3-3-x-b2");
    *game = (Record){0};
    if (!read_header(&at, game, problem))
        return false;
    Board board;
    board_init(&board, &game->rules, game->first);
    while (*at)
        if (!read_move(&at, game, &board, problem))
            return false;
    return true;
}
