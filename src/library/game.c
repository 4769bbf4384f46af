#include "library/objects.h"
#include "notation/position.h"
#include "notation/squares.h"

_Static_assert(sizeof(ttt_game) + ALIGNMENT <= TTT_GAME_BYTES, "the public size is a promise");
_Static_assert(POSITION_BYTES <= TTT_POSITION_BYTES, "the public size is a promise");

static const unsigned KNOWN_FLAGS = TTT_MISERE | TTT_O_FIRST;

static Mark first_mover(unsigned flags) {
    return flags & TTT_O_FIRST ? MARK_O : MARK_X;
}

static ttt_error set_board(ttt_game *game, const Board *board) {
    *game = (ttt_game){.start = *board, .board = *board};
    return TTT_OK;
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
    if (!game || flags & ~KNOWN_FLAGS)
        return TTT_ERROR_ARGUMENT;
    Rules rules = {width, height, line ? line : rules_default_line(width, height),
                   flags & TTT_MISERE};
    Text problem = TEXT_OVER(game->problem);
    if (!rules_check(&rules, &problem))
        return TTT_ERROR_RULES;
    Board board;
    board_init(&board, &rules, first_mover(flags));
    return set_board(game, &board);
}

ttt_error ttt_game_set_position(ttt_game *game, const char *position, int line, unsigned flags) {
    if (!game || !position || flags & ~KNOWN_FLAGS)
        return TTT_ERROR_ARGUMENT;
    Text problem = TEXT_OVER(game->problem);
    Board board;
    Conventions conventions = {line, flags & TTT_MISERE, first_mover(flags)};
    return position_parse(position, conventions, &board, &problem) ? set_board(game, &board)
                                                                   : TTT_ERROR_NOTATION;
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

ttt_error ttt_game_play(ttt_game *game, int square) {
    if (!game || !on_board(game, square))
        return TTT_ERROR_ARGUMENT;
    if (!board_place(&game->board, square))
        return game->board.over ? TTT_ERROR_GAME_OVER : TTT_ERROR_TAKEN;
    game->moves[game->count++] = (uint8_t)square;
    return TTT_OK;
}

ttt_error ttt_game_undo(ttt_game *game) {
    if (!game)
        return TTT_ERROR_ARGUMENT;
    if (game->count == 0)
        return TTT_ERROR_NO_MOVES;
    game->count--;
    game->board = game->start;
    for (int i = 0; i < game->count; i++)
        board_place(&game->board, game->moves[i]);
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
