/* tictactoe: the rules, a solver and computer opponents, on boards from 3 x 3 to 15 x 15.
 *
 * The library allocates nothing and has no global state. An object lives in memory that you
 * provide, of any alignment, and ends when you stop using that memory. Threads may work on separate
 * objects at the same time.
 *
 * Squares are numbered from 0 in reading order: row * width + column. A call that fails changes
 * no position. Functions that return no ttt_error need a valid game.
 *
 * A function that gives a list takes your array and its `capacity` in elements, and sets `count` to
 * the list's length. If that is more, the error is TTT_ERROR_MEMORY and the array is untouched. */
#ifndef TICTACTOE_H
#define TICTACTOE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

typedef struct ttt_game ttt_game;
typedef struct ttt_engine ttt_engine;

/* Later versions may add errors, so treat any value but TTT_OK as a failure. */
typedef enum {
    TTT_OK = 0,
    TTT_ERROR_ARGUMENT = 1, /* a null pointer, or a value out of range */
    TTT_ERROR_MEMORY = 2,   /* the memory or buffer is too small */
    TTT_ERROR_RULES = 3,    /* no such size or line length, or none in that variant */
    TTT_ERROR_NOTATION = 4, /* an unreadable or unreachable position, or no such square */
    TTT_ERROR_TAKEN = 5,
    TTT_ERROR_GAME_OVER = 6,
    TTT_ERROR_NO_MOVES = 7,   /* there is nothing to undo */
    TTT_ERROR_NOT_IN_PLAY = 8 /* the square is empty, but its small board may not be played now */
} ttt_error;

typedef enum { TTT_EMPTY = 0, TTT_X = 1, TTT_O = 2 } ttt_mark;

/* TTT_UNKNOWN: the game goes on, or the solver ran out of time or memory. */
typedef enum { TTT_UNKNOWN = 0, TTT_X_WINS = 1, TTT_O_WINS = 2, TTT_DRAW = 3 } ttt_result;

typedef enum { TTT_RANDOM = 0, TTT_EASY = 1, TTT_HARD = 2, TTT_MASTER = 3 } ttt_level;

/* What follows a move under best play. `plies` counts the moves to the end of the game, this one
 * included, when the winner hurries and the loser delays. It is TTT_NO_PLIES in a draw, and if time
 * ran out first. */
typedef struct {
    int square;
    ttt_result result;
    int plies;
} ttt_move_value;

/* Flags, joined with |. */
#define TTT_MISERE 1U  /* completing a line loses */
#define TTT_O_FIRST 2U /* O moves when both have as many marks */
/* At most one variant, and not with TTT_MISERE. */
#define TTT_VANISHING 4U /* on 3 x 3: each side keeps its last three marks; a tie at 100 moves */
#define TTT_ULTIMATE 8U  /* on 9 x 9: nine small boards; each move names the board of the next */

#define TTT_NO_SQUARE (-1)
#define TTT_NO_PLIES (-1)
#define TTT_NO_TIME_LIMIT (-1)

/* Sizes that suffice in this and every later version. An engine is faster with more than the
 * least, and makes good use of 64 MiB. */
#define TTT_GAME_BYTES 4096
#define TTT_ENGINE_MIN_BYTES 2097152
#define TTT_POSITION_BYTES 240
#define TTT_RECORD_BYTES 2048
#define TTT_SQUARE_BYTES 4
#define TTT_LIST_CAPACITY 225

/* The stack that any call needs at most, searches included, with or without optimisation. Some
 * systems give a new thread less. */
#define TTT_STACK_BYTES 1048576

/* Such as "1.2.0". */
const char *ttt_version(void);

/* A short, static description. */
const char *ttt_error_text(ttt_error error);

/* Makes a game in `memory`: an empty 3 x 3 board, with X to move. */
ttt_error ttt_game_init(ttt_game **game, void *memory, size_t bytes);

/* Empties the board and sets the rules. A `line` of 0 is the default for the size. */
ttt_error ttt_game_start(ttt_game *game, int width, int height, int line, unsigned flags);

/* Sets up a position such as "xo./.x./...", or anything else that the command reads: a grid, a
 * record, a link, a .psq or SGF file, or moves such as "b2 a1". Moves take the game's present size;
 * if they do not fit it, Ultimate when they clearly keep to its rules, or else 15 x 15. `line` and
 * `flags` are as for ttt_game_start, but a record, a link and those files bring their own rules.
 * With a variant's flag, moves take that variant's board, and a position is refused, because it
 * does not hold the game's whole state. */
ttt_error ttt_game_set_position(ttt_game *game, const char *position, int line, unsigned flags);

/* The cause, in words, if the last of those two calls refused the rules or the position; or else
 * "". It is valid until the next such call. */
const char *ttt_game_problem(const ttt_game *game);

/* What was assumed in reading the present game and may be wrong, such as its rules, in words; or
 * else "". It is valid until the game is set up again. */
const char *ttt_game_assumption(const ttt_game *game);

/* Writes the position, with a terminating NUL. To restore a variant's game, keep its record. */
ttt_error ttt_game_position(const ttt_game *game, char *buffer, size_t bytes);

/* Writes the rules, the start and the moves as a record, such as "ttt1-3x3-3-x-b2-a1", with a
 * terminating NUL. ttt_game_set_position reads it, as do the command and the page. */
ttt_error ttt_game_record(const ttt_game *game, char *buffer, size_t bytes);

int ttt_game_width(const ttt_game *game);
int ttt_game_height(const ttt_game *game);

/* TTT_EMPTY for a square off the board too. */
ttt_mark ttt_game_mark(const ttt_game *game, int square);

/* TTT_EMPTY once the game is over. */
ttt_mark ttt_game_turn(const ttt_game *game);

ttt_result ttt_game_result(const ttt_game *game);

/* Lists the squares of every line that ended the game, once each and in reading order. In misere
 * they are the loser's, and in Ultimate the centres of the line's small boards. There are none in a
 * draw, or while the game goes on. */
ttt_error ttt_game_winning_squares(const ttt_game *game, int *squares, size_t capacity, int *count);

/* Lists the squares that may be played, in reading order. There are none once the game is over. */
ttt_error ttt_game_legal_moves(const ttt_game *game, int *squares, size_t capacity, int *count);

/* Places the mark of the side to move. */
ttt_error ttt_game_play(ttt_game *game, int square);

/* Takes back the last move, made with ttt_game_play or listed to ttt_game_set_position. */
ttt_error ttt_game_undo(ttt_game *game);

/* Between a square's number and its name, such as "b2". */
ttt_error ttt_square_parse(const ttt_game *game, const char *name, int *square);
ttt_error ttt_square_name(const ttt_game *game, int square, char *buffer, size_t bytes);

/* Makes an engine in `memory`, which need not be cleared. One engine serves any number of games. */
ttt_error ttt_engine_init(ttt_engine **engine, void *memory, size_t bytes);

/* Finds the result under best play, and a square that achieves it. Out of time is no error: the
 * result is then TTT_UNKNOWN. The square is TTT_NO_SQUARE then, and in a finished game. Give
 * Ultimate a time limit, here and below: only its endings can be solved. */
ttt_error ttt_solve(ttt_engine *engine, const ttt_game *game, int time_ms, ttt_result *result,
                    int *square);

/* Lists every legal move in reading order, with its value. `time_ms` is for all of them together,
 * and a move for which it did not suffice is TTT_UNKNOWN. */
ttt_error ttt_solve_moves(ttt_engine *engine, const ttt_game *game, int time_ms,
                          ttt_move_value *values, size_t capacity, int *count);

/* Lists the squares of best play to the end of the game, and gives the result there. Where the
 * distance is not known, it is a proved win that may not be the shortest. Out of time is no error:
 * the result is then TTT_UNKNOWN, and the list is empty. */
ttt_error ttt_solve_continuation(ttt_engine *engine, const ttt_game *game, int time_ms,
                                 ttt_result *result, int *squares, size_t capacity, int *count);

/* Chooses a move. TTT_MASTER takes about `time_ms` at most, which must not be negative, and the
 * seed decides among its equal moves. TTT_EASY and TTT_HARD are two of the strengths below, and
 * take a few milliseconds. */
ttt_error ttt_choose_move(ttt_engine *engine, const ttt_game *game, ttt_level level, int time_ms,
                          uint64_t seed, int *square);

/* The same at a strength from 1 to 20, which is TTT_MASTER. The others ignore `time_ms`: they do a
 * fixed amount of work, up to about 0.2 s on a desktop, so a seed gives the same move
 * everywhere. */
ttt_error ttt_choose_move_at(ttt_engine *engine, const ttt_game *game, int strength, int time_ms,
                             uint64_t seed, int *square);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
