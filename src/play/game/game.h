// The activity of playing a game, and the tables of its actions.
#ifndef TTT_PLAY_GAME_GAME_H
#define TTT_PLAY_GAME_GAME_H

#include "app/actions.h"
#include "play/game/turns.h"

extern const Activity GAME;
extern const Action GAME_ACTIONS[], OPTION_ACTIONS[], SHARING_ACTIONS[], GAME_LIST_ACTIONS[],
    RIVAL_ACTIONS[], LIVE_ACTIONS[];

static inline bool holds_games(const Play *play) {
    return play->tab->activity == &GAME;
}

static inline bool game_is_in(const Play *play, GamePhase phase) {
    return holds_games(play) && shown_phase(play) == phase;
}

#endif
