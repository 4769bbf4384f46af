#include "view/rival.h"

#include "play/game/seating.h"
#include "store/rival.h"
#include "view/output.h"

void view_rival(Text *json, const Play *play) {
    const Store *store = &play->app->store;
    const Rules *rules = &game_of(play)->record.rules;
    Level beaten = highest_beaten(store, rules);
    json_open(json, "rival", '{');
    json_number(json, "strength", rival_state(store, rules).level);
    json_number(json, "most", LEVEL_MASTER);
    json_words(json, "beaten",
               beaten == LEVEL_RANDOM
                   ? SENTENCE("rival.none-beaten")
                   : SENTENCE_WITH("rival.beaten", number_argument("level", beaten)));
    json_close(json, '}');
}

Message rival_change(const Game *game) {
    Board board;
    game_board(game, &board);
    Level before = game->rival_before, after = game->rival_after.level;
    if (!board.over || !after)
        return NO_MESSAGE;
    Argument level = number_argument("level", after);
    if (after != before)
        return SENTENCE_WITH(after > before ? "rival.goes-up" : "rival.goes-down", level);
    bool won_with_help = game->aided && board.winner == game_mark_of(game, PERSON);
    return won_with_help ? SENTENCE_WITH("rival.stays", level) : NO_MESSAGE;
}
