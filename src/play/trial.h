// Other moves are tried out in a review, and the engine answers each. They are no part of the game.
#ifndef TTT_PLAY_TRIAL_H
#define TTT_PLAY_TRIAL_H

#include "app/app.h"

typedef struct {
    int from;    // the game's moves before the first that was tried
    int answer;  // chosen, and waiting out the pause; or NO_SQUARE
    Value tried; // what the player's last move is worth, once it is answered
} Trial;

extern const Activity TRIAL;

// Plays the square after so many of the moves that are shown.
void trial_open(Play *play, int moves_before, int square);

bool trial_is_players_turn(const Play *play);

#endif
