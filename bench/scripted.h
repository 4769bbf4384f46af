// Scripted players, who stand in for people. Each follows a few rules of thumb, in any variant, and
// asks the engine nothing. So they stay the same when the engine changes.
#ifndef TTT_BENCH_SCRIPTED_H
#define TTT_BENCH_SCRIPTED_H

#include "base/random.h"
#include "rules/board.h"

typedef struct {
    const char *name;
    int (*move)(const Board *board, Random *random); // the game must not be over
} Scripted;

// From the weakest. Each also does what those before it do.
//
//            On a board of lines                 In Ultimate
// child      Wins, or adds to its longest line   Wins a small board, or adds to a line in one
// beginner   Blocks a four                       Blocks in the small board
// casual     Makes and blocks open fours         Avoids sending you to a win, or a free choice
// careful    Weighs both sides' crossing lines   Weighs each board by the large lines through it
//
// In misère the child only avoids completing a line. The others also avoid adding to one.
enum { SCRIPTED_PLAYERS = 4 };
extern const Scripted SCRIPTED[SCRIPTED_PLAYERS];

// NULL if there is none.
const Scripted *scripted_named(const char *name);

#endif
