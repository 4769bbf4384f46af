#include "notation/paste/psq.h"

#include "base/numbers.h"
#include "base/unicode.h"
#include "notation/moves.h"
#include "notation/paste/pasted.h"
#include "notation/rules_check.h"
#include "notation/squares.h"

enum { PSQ_LINE = 5, MAX_COORDINATE = 9999 };

static const char *next_line(const char *at) {
    while (*at && *at != '\n' && *at != '\r')
        at++;
    return skip_spaces(at);
}

// What follows the file's first word, or NULL if that is another word.
static const char *after_signature(const char *text) {
    text = skip_spaces(text);
    return ascii_skip_word(&text, "piskvorky") ? skip_spaces(text) : NULL;
}

bool psq_is_present(const char *text) {
    return after_signature(text);
}

static bool scan_move(const char *line, int *column, int *row) {
    if (!number_scan(&line, MAX_COORDINATE, column))
        return false;
    line = skip_spaces(line);
    if (!string_skip(&line, ","))
        return false;
    line = skip_spaces(line);
    return number_scan(&line, MAX_COORDINATE, row);
}

// The header's third field says which player began, from 0.
static bool second_player_began(const char *header) {
    for (int commas = 0; *header && *header != '\n' && *header != '\r'; header++)
        if (*header == ',' && ++commas == 2)
            return *skip_spaces(header + 1) == '1';
    return false;
}

bool psq_parse(const char *text, Mark first, Record *game, Message *problem) {
    *game = (Record){.rules = {.line = PSQ_LINE}, .first = first};
    const char *at = after_signature(text);
    if (!at || !size_scan(&at, &game->rules))
        return refuse(problem, SENTENCE_WITH("record.no-size", number_argument("most", MAX_SIDE)));
    if (!rules_check(&game->rules, problem))
        return false;
    if (second_player_began(at))
        game->first = MARK_O;
    Board board;
    record_board(game, 0, &board);
    bool moves_ended = false;
    for (at = next_line(at); *at; at = next_line(at)) {
        int column, row;
        if (!scan_move(at, &column, &row))
            moves_ended = true;
        else if (moves_ended)
            return refuse(problem,
                          SENTENCE_WITH("psq.bad-move", number_argument("move", game->count + 1)));
        else if (!moves_add(game, &board, column - 1, row - 1, problem))
            return false;
    }
    return true;
}
