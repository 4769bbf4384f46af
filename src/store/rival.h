// Rival's strength in each kind of game, and the highest that the player has beaten there. Like the
// score, both follow from the games, so that windows and devices which have the same games agree.
#ifndef TTT_STORE_RIVAL_H
#define TTT_STORE_RIVAL_H

#include "store/store.h"

// As the latest finished game against Rival left it, or as the player has set it since.
RivalState rival_state(const Store *store, const Rules *rules);
void rival_set(Store *store, const Rules *rules, Level level, Stamp now);

// Notes in a game that has just ended what its result does to Rival.
void rival_note_result(const Store *store, Game *game);

// LEVEL_RANDOM if there is none.
Level highest_beaten_besides(const Store *store, const Rules *rules, GameId except);

static inline Level highest_beaten(const Store *store, const Rules *rules) {
    return highest_beaten_besides(store, rules, NO_GAME_ID);
}

#endif
