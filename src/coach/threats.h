// What a player can see on a board: lines that are one move, or two, from being completed. Each is
// checked by playing the moves, so it is true in any variant. None applies to misère.
#ifndef TTT_COACH_THREATS_H
#define TTT_COACH_THREATS_H

#include "rules/board.h"

// Functions that fill `lines` return how many they found, up to this many.
enum { MAX_THREATS = DIRECTIONS };

// "Four" and "open three" are the words of five in a row, and are looked for only there.
bool has_fours_and_threes(const Rules *rules);

// Whether `mark` would win by playing the square, now or after some move by the side to move.
bool threat_on(const Board *board, int square, Mark mark, Run *line);

// One line for each such square.
int threats_of(const Board *board, Mark mark, Run lines[MAX_THREATS]);

// The threats that `mark` would have after playing the square.
int threats_after(const Board *board, int square, Mark mark, Run lines[MAX_THREATS]);

// The arms of a fork, a move that leaves two threats or more, if `mark` has one. With `winning`,
// only of one that wins against every reply.
int find_fork(const Board *board, Mark mark, bool winning, Run lines[MAX_THREATS]);

// Three marks that one more would make a four with both ends open. It finds those whose six squares
// include this one, and gives the line from the first mark to the last.
bool open_three_at(const Board *board, int square, Direction direction, Mark mark, Run *line);

// The opponent's open threes that the side to move would end by playing the square.
int open_threes_blocked(const Board *board, int square, Run lines[MAX_THREATS]);

// The fours and open threes that `mark` would make on the square, one in each direction at most.
int attacks_from(const Board *board, int square, Mark mark, Run lines[MAX_THREATS]);

#endif
