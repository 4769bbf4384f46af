// Another program as an opponent, over the Gomocup protocol.
#ifndef TTT_BENCH_BRAIN_H
#define TTT_BENCH_BRAIN_H

#include <stdio.h>
#include <sys/types.h>

#include "rules/record.h"

typedef struct {
    pid_t process;
    FILE *commands;
    int replies; // a file descriptor
    int time_ms;
    bool knows_game;
    char fault[128]; // why a call failed
} Brain;

// Starts the program for one game. Returns false if it does not answer "OK" in time.
bool brain_start(Brain *brain, const char *path, const Rules *rules, int time_ms);

// Gives a program a moment to get ready for its next command.
void brain_pause(void);

// Its move after the game's last, or NO_SQUARE if it gives none on the board in time.
int brain_move(Brain *brain, const Record *game);

// Ends the program, by force if it does not go when asked.
void brain_stop(Brain *brain);

#endif
