// Setting Rival's strength, and offering Rival to someone who is badly matched.
#include "store/rival.h"

#include "play/game/game.h"
#include "play/game/starting.h"

static bool plays_rival(const Play *play) {
    return holds_games(play) && level_in(game_of(play)) == RIVAL;
}

static void set_strength(Play *play, int level) {
    rival_set(&play->app->store, &game_of(play)->record.rules,
              clamp(level, LEVEL_WEAKEST, LEVEL_MASTER), app_stamp(play->app));
    start_again(play, RIVAL);
}

static bool is_offered(const Play *play) {
    return play->app->notice.offers_rival && play->tab->offers_computer;
}

static void accept_offer(Play *play) {
    play->app->notice = (Notice){0};
    start_against(play, RIVAL);
}

const Action RIVAL_ACTIONS[] = {
    {"rival-strength", .with_number = set_strength, .applies = plays_rival},
    {"accept-rival", .plain = accept_offer, .applies = is_offered, .keeps_notice = true},
    {0},
};
