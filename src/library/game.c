#include "library/objects.h"
#include "library/variants.h"
#include "notation/paste/reader.h"
#include "notation/position.h"
#include "notation/record_text.h"
#include "notation/rules_check.h"
#include "notation/squares.h"
#include "notation/variants.h"
#include "words/words.h"

_Static_assert(sizeof(ttt_game) + ALIGNMENT <= TTT_GAME_BYTES, "the public size is a promise");
_Static_assert(POSITION_BYTES <= TTT_POSITION_BYTES, "the public size is a promise");
_Static_assert(RECORD_BYTES <= TTT_RECORD_BYTES, "the public size is a promise");
_Static_assert(MAX_SQUARES <= TTT_LIST_CAPACITY, "the public size is a promise");

static bool read_flags(int line, unsigned flags, Conventions *conventions) {
    unsigned variant_flag = flags & ~(unsigned)(TTT_MISERE | TTT_O_FIRST);
    *conventions = (Conventions){.line = line,
                                 .misere = flags & TTT_MISERE,
                                 .first = flags & TTT_O_FIRST ? MARK_O : MARK_X,
                                 .variant = variant_with_flag(variant_flag)};
    return variant_flag == 0 || conventions->variant;
}

static ttt_error set_record(ttt_game *game, const Record *record) {
    *game = (ttt_game){.record = *record};
    record_board(record, record->count, &game->board);
    return TTT_OK;
}

static ttt_error note_problem(ttt_game *game, Message cause, ttt_error error) {
    Text problem = TEXT_OVER(game->problem);
    words_add(&problem, cause);
    return error;
}

ttt_error ttt_game_init(ttt_game **game, void *memory, size_t bytes) {
    if (!game || !memory)
        return TTT_ERROR_ARGUMENT;
    if (bytes < TTT_GAME_BYTES)
        return TTT_ERROR_MEMORY;
    *game = (void *)((char *)memory + padding_before(memory));
    return ttt_game_start(*game, 3, 3, 0, 0);
}

ttt_error ttt_game_start(ttt_game *game, int width, int height, int line, unsigned flags) {
    Conventions conventions;
    if (!game || !read_flags(line, flags, &conventions))
        return TTT_ERROR_ARGUMENT;
    Record record = {.rules = conventional_rules(width, height, conventions),
                     .first = conventions.first};
    Message cause;
    return rules_check(&record.rules, &cause) ? set_record(game, &record)
                                              : note_problem(game, cause, TTT_ERROR_RULES);
}

ttt_error ttt_game_set_position(ttt_game *game, const char *position, int line, unsigned flags) {
    Conventions conventions;
    if (!game || !position || !read_flags(line, flags, &conventions))
        return TTT_ERROR_ARGUMENT;
    Rules size = conventions.variant ? variant_rules(conventions.variant) : game->board.rules;
    ReadingDefaults defaults = {conventional_rules(size.width, size.height, conventions),
                                conventions};
    Link found;
    Message remark;
    if (!read_game(position, defaults, &found, &remark))
        return note_problem(game, remark, TTT_ERROR_NOTATION);
    set_record(game, &found.record);
    Text assumption = TEXT_OVER(game->assumption);
    if (remark.id)
        words_add(&assumption, remark);
    return TTT_OK;
}

const char *ttt_game_assumption(const ttt_game *game) {
    return game->assumption;
}

const char *ttt_game_problem(const ttt_game *game) {
    return game->problem;
}

ttt_error ttt_game_position(const ttt_game *game, char *buffer, size_t bytes) {
    if (!game || !buffer)
        return TTT_ERROR_ARGUMENT;
    if (bytes == 0)
        return TTT_ERROR_MEMORY;
    Text text = text_over(buffer, bytes);
    position_write(&text, &game->board);
    return text.overflowed ? TTT_ERROR_MEMORY : TTT_OK;
}

// A record that is cut short would read as an earlier stage of the game, so none of it is left.
ttt_error ttt_game_record(const ttt_game *game, char *buffer, size_t bytes) {
    if (!game || !buffer)
        return TTT_ERROR_ARGUMENT;
    if (bytes == 0)
        return TTT_ERROR_MEMORY;
    Text text = text_over(buffer, bytes);
    record_write(&text, &game->record, game->record.count);
    if (!text.overflowed)
        return TTT_OK;
    buffer[0] = '\0';
    return TTT_ERROR_MEMORY;
}

int ttt_game_width(const ttt_game *game) {
    return game->board.rules.width;
}

int ttt_game_height(const ttt_game *game) {
    return game->board.rules.height;
}

static bool on_board(const ttt_game *game, int square) {
    return square >= 0 && square < rules_squares(&game->board.rules);
}

static ttt_mark public_mark(Mark mark) {
    return mark == MARK_X ? TTT_X : mark == MARK_O ? TTT_O : TTT_EMPTY;
}

ttt_mark ttt_game_mark(const ttt_game *game, int square) {
    return on_board(game, square) ? public_mark(game->board.marks[square]) : TTT_EMPTY;
}

ttt_mark ttt_game_turn(const ttt_game *game) {
    return game->board.over ? TTT_EMPTY : public_mark(game->board.turn);
}

ttt_result ttt_game_result(const ttt_game *game) {
    return game->board.over ? result_for(game->board.winner) : TTT_UNKNOWN;
}

ttt_error ttt_game_winning_squares(const ttt_game *game, int *squares, size_t capacity,
                                   int *count) {
    if (!game || !squares || !count)
        return TTT_ERROR_ARGUMENT;
    uint8_t found[MAX_SQUARES];
    int length = 0;
    for (int square = 0; on_board(game, square); square++)
        if (board_in_final_run(&game->board, square))
            found[length++] = (uint8_t)square;
    return list_squares(found, length, squares, capacity, count);
}

ttt_error ttt_game_legal_moves(const ttt_game *game, int *squares, size_t capacity, int *count) {
    if (!game || !squares || !count)
        return TTT_ERROR_ARGUMENT;
    int legal[MAX_SQUARES];
    if (!list_fits(board_legal_moves(&game->board, legal), capacity, count))
        return TTT_ERROR_MEMORY;
    board_legal_moves(&game->board, squares);
    return TTT_OK;
}

ttt_error ttt_game_play(ttt_game *game, int square) {
    if (!game || !on_board(game, square))
        return TTT_ERROR_ARGUMENT;
    if (!board_place(&game->board, square))
        return game->board.over                       ? TTT_ERROR_GAME_OVER
               : game->board.marks[square] == NO_MARK ? TTT_ERROR_NOT_IN_PLAY
                                                      : TTT_ERROR_TAKEN;
    record_add(&game->record, square);
    return TTT_OK;
}

ttt_error ttt_game_undo(ttt_game *game) {
    if (!game)
        return TTT_ERROR_ARGUMENT;
    if (game->record.count == 0)
        return TTT_ERROR_NO_MOVES;
    game->record.count--;
    record_board(&game->record, game->record.count, &game->board);
    return TTT_OK;
}

ttt_error ttt_square_parse(const ttt_game *game, const char *name, int *square) {
    if (!game || !name || !square)
        return TTT_ERROR_ARGUMENT;
    int found = square_parse(&game->board.rules, name);
    if (found == NO_SQUARE)
        return TTT_ERROR_NOTATION;
    *square = found;
    return TTT_OK;
}

ttt_error ttt_square_name(const ttt_game *game, int square, char *buffer, size_t bytes) {
    if (!game || !buffer || !on_board(game, square))
        return TTT_ERROR_ARGUMENT;
    if (bytes == 0)
        return TTT_ERROR_MEMORY;
    Text text = text_over(buffer, bytes);
    text_add(&text, square_name(&game->board.rules, square).text);
    return text.overflowed ? TTT_ERROR_MEMORY : TTT_OK;
}
