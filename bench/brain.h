// Another program as an opponent, over the Gomocup protocol.
#ifndef TTT_BENCH_BRAIN_H
#define TTT_BENCH_BRAIN_H

#include <stdio.h>
#include <sys/types.h>

#include "rules/record.h"

typedef struct {
    pid_t process;
    FILE *commands, *replies;
    bool knows_game;
} Brain;

// Starts the program for one game. Returns false if it does not answer "OK".
bool brain_start(Brain *brain, const char *path, const Rules *rules, int time_ms);

// Its move after the game's last, or NO_SQUARE if it gives none that is on the board.
int brain_move(Brain *brain, const Record *game);

void brain_stop(Brain *brain);

#endif
