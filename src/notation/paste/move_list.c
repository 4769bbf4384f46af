#include "notation/paste/move_list.h"

#include "base/numbers.h"
#include "base/unicode.h"
#include "notation/moves.h"
#include "notation/squares.h"

enum { MAX_MOVE_NUMBER = 999999 };

typedef struct {
    enum { SQUARE, NUMBER, TAG, RESULT, END, STRAY } kind;
    const char *start;
    int x, y, number;
} Token;

// The signs are those that PGN puts after a move, as in "e8#" and "h8!?".
static bool is_separator(int code) {
    return unicode_is_space(code) || unicode_is_dash(code) || unicode_is_quote(code) ||
           code == ',' || code == ';' || code == '.' || code == '#' || code == '+' || code == '!' ||
           code == '?';
}

// Steps past separators and comments. A comment that is never closed stays.
static const char *skip_gap(const char *at) {
    for (const char *next = at;; at = next) {
        int code = unicode_next(&next);
        if (code == '{')
            while (code && code != '}')
                code = unicode_next(&next);
        if (!is_separator(code) && !(code == '}' && *at == '{'))
            return at;
    }
}

// Such as [Event "Club night"]. The value may hold brackets too.
static bool scan_tag(const char **cursor) {
    const char *at = *cursor;
    if (!string_skip(&at, "[") || !ascii_is_letter(*at))
        return false;
    while (ascii_is_letter_or_digit(*at) || *at == '_' || *at == ' ')
        at++;
    if (!unicode_is_quote(unicode_next(&at)))
        return false;
    for (int code, previous = 0; (code = unicode_next(&at)) && code != '\n'; previous = code)
        if (code == ']' && unicode_is_quote(previous)) {
            *cursor = at;
            return true;
        }
    return false;
}

static bool scan_points(const char **at) {
    return string_skip(at, "1/2") || string_skip(at, "½") || string_skip(at, "0.5") ||
           string_skip(at, "1") || string_skip(at, "0");
}

// "1-0", "0:1", "1/2-1/2", or "*" for a game that goes on.
static bool scan_result(const char **cursor) {
    const char *at = *cursor;
    if (!string_skip(&at, "*") &&
        !(scan_points(&at) && (string_skip(&at, ":") || unicode_is_dash(unicode_next(&at))) &&
          scan_points(&at)))
        return false;
    *cursor = at;
    return true;
}

// "12." or "12)".
static bool scan_number(const char **cursor, int *number) {
    const char *at = *cursor;
    if (!number_scan(&at, MAX_MOVE_NUMBER, number) || (*at != '.' && *at != ')'))
        return false;
    *cursor = at + 1;
    return true;
}

static Token next_token(const char **at) {
    *at = skip_gap(*at);
    Token token = {.start = *at};
    token.kind = !**at                                 ? END
                 : square_scan(at, &token.x, &token.y) ? SQUARE
                 : scan_result(at)                     ? RESULT
                 : scan_number(at, &token.number)      ? NUMBER
                 : scan_tag(at)                        ? TAG
                                                       : STRAY;
    return token;
}

ListOutline move_list_outline(const char *list) {
    ListOutline outline = {0};
    for (;;) {
        Token token = next_token(&list);
        if (token.kind == SQUARE) {
            outline.squares++;
            outline.since_number++;
            outline.width = greater(outline.width, token.x + 1);
            outline.height = greater(outline.height, token.y + 1);
        } else if (token.kind == NUMBER) {
            outline.first_number = outline.first_number ? outline.first_number : token.number;
            outline.since_number = 0;
        } else if (token.kind == TAG && outline.squares == 0) {
            outline.tagged = true;
        } else {
            outline.has_result = token.kind == RESULT;
            return outline;
        }
    }
}

bool move_list_is_present(const char *text) {
    Token token = next_token(&text);
    while (token.kind == NUMBER)
        token = next_token(&text);
    // "x0." and "b0x" begin positions.
    return token.kind == TAG || (token.kind == SQUARE && token.start[1] != '0');
}

const char *move_list_below_title(const char *text) {
    for (bool line_start = true; *text; line_start = *text == '\n' || *text == '\r', text++) {
        const char *at = text;
        if (line_start && next_token(&at).number == 1 && move_list_is_present(at))
            return text;
    }
    return NULL;
}

static bool gives_position(const char *tag) {
    return ascii_skip_word(&tag, "[fen ") || ascii_skip_word(&tag, "[ufen ");
}

bool move_list_parse(const char *list, Record *game, Message *problem) {
    // Before more than a pair of moves, a number counts games and not moves.
    ListOutline outline = move_list_outline(list);
    if (outline.first_number > 1 && outline.since_number <= 2)
        return refuse(problem, SENTENCE_WITH("moves.late-start",
                                             number_argument("move", outline.first_number)));
    Board board;
    record_board(game, game->count, &board);
    bool ended = false;
    int number = 0;
    for (Token token; (token = next_token(&list)).kind != END;) {
        if (token.kind == STRAY)
            return ended ? refuse(problem, SENTENCE("moves.after-result"))
                         : moves_refuse_text(game, token.start, problem);
        if (ended || (token.kind == TAG && game->count > 0))
            return refuse(problem, SENTENCE("input.several-games"));
        if (token.kind == TAG && gives_position(token.start))
            return refuse(problem, SENTENCE("moves.position-tag"));
        // Numbers count pairs or single moves, and "2..." repeats one. Any other hides a lost line.
        if (token.kind == NUMBER && number > 0 && token.number != number &&
            token.number != number + 1 && token.number != game->count + 1)
            return refuse(problem,
                          SENTENCE_WITH("moves.bad-number", number_argument("move", token.number),
                                        number_argument("previous", number)));
        number = token.kind == NUMBER ? token.number : number;
        if (token.kind == SQUARE && !moves_add(game, &board, token.x, token.y, problem))
            return false;
        ended = token.kind == RESULT;
    }
    return true;
}
