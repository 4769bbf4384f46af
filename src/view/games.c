#include "view/games.h"

#include "play/game/turns.h"
#include "play/live/live.h"
#include "store/fields.h"
#include "view/board.h"
#include "view/naming.h"
#include "view/output.h"

enum { SCORE_ROWS = 1000 };

// A stamp this small only keeps games in order: a version 1 save had no dates.
static const Stamp FIRST_DATE = 1000000;

static void write_title(Text *text, const Game *game, const Board *board) {
    // By the opponent, and then by the person's result: unfinished, won, lost or tied.
    static const char *const AGAINST[OCCUPANTS][4] = {
        [COMPUTER] = {"game.you-v-level", "game.you-beat-level", "game.you-lost-to-level",
                      "game.you-tied-level"},
        [FRIEND] = {"game.you-v-friend", "game.you-beat-friend", "game.you-lost-to-friend",
                    "game.you-tied-friend"},
    };
    Mark own = game->seats[MARK_X].occupant == PERSON ? MARK_X : MARK_O;
    const Seat *opposite = &game->seats[other_mark(own)];
    if (game->seats[own].occupant == PERSON && opposite->occupant != PERSON) {
        Message level = computer_title(opposite);
        int result = !board->over ? 0 : board->winner == own ? 1 : board->winner != NO_MARK ? 2 : 3;
        words_add(text, SENTENCE_WITH(AGAINST[opposite->occupant][result],
                                      phrase_argument("level", &level)));
        return;
    }
    Mark leading = board->winner == MARK_O ? MARK_O : MARK_X;
    Message first = seat_title(game, leading), second = seat_title(game, other_mark(leading));
    words_add(text,
              SENTENCE_WITH(!board->over               ? "game.versus"
                            : board->winner == NO_MARK ? "game.tied"
                                                       : "game.beat",
                            phrase_argument("first", &first), phrase_argument("second", &second)));
}

static Message what_a_tap_does(const App *app, const Game *game) {
    // Only the room knows whose turn it is by now.
    if (live_room_is_open(app, game))
        return SENTENCE("game.continue");
    switch (game_phase(game)) {
    case ENDED:
        return SENTENCE("game.review");
    case MOVE_TO_SEND:
        return SENTENCE("game.unsent");
    case FRIEND_TO_MOVE:
        return SENTENCE("game.waiting");
    default:
        return SENTENCE("game.continue");
    }
}

static void view_game(Text *json, const App *app, const Game *game) {
    Board board;
    game_board(game, &board);
    int tab = app_find_tab(app, game->tab);
    json_open(json, NULL, '{');
    JSON_WRITTEN(json, "id", game_id_write, game->id);
    JSON_WRITTEN(json, "title", write_title, game, &board);
    json_words(json, "next", what_a_tap_does(app, game));
    json_bool(json, "finished", game_phase(game) == ENDED);
    json_open(json, "details", '[');
    if (tab >= 0)
        json_words(json, NULL, SENTENCE(app->parts->tabs[tab].title_id));
    if (!rules_equal(&board.rules, &STANDARD_RULES))
        json_words(json, NULL, rules_title(&board.rules));
    if (game->scoring == PRACTICE)
        json_words(json, NULL, SENTENCE("game.practice"));
    JSON_WRITTEN(json, NULL, write_clock, game->elapsed_ms);
    json_close(json, ']');
    Stamp date = game->date ? game->date : game->changed;
    json_raw(json, "date", date < FIRST_DATE ? "null" : stamp_digits(date).text);
    view_picture(json, &board);
    json_close(json, '}');
}

void view_games(Text *json, const Play *play) {
    const GameList *list = &play->app->store.games;
    json_words(json, "aboutGames",
               SENTENCE_WITH("games.backup", number_argument("count", MAX_GAMES)));
    json_open(json, "games", '[');
    for (int listed = 0, index = -1;
         listed < play->app->games_listed && (index = games_next_older(list, index)) >= 0; listed++)
        view_game(json, play->app, &list->games[index]);
    json_close(json, ']');
}

void view_score(Text *json, const Play *play) {
    ScoreRow rows[SCORE_ROWS];
    Score score = store_score(&play->app->store, play->tab->name);
    int count = score_rows(&score, rows, SCORE_ROWS);
    json_words(json, "moreInScore",
               SENTENCE_WITH(count > SCORE_ROWS ? "score.more" : NULL,
                             number_argument("count", count - SCORE_ROWS)));
    json_open(json, "score", '[');
    for (const ScoreRow *row = rows; row < rows + lesser(count, SCORE_ROWS); row++) {
        json_open(json, NULL, '{');
        json_words(json, "title", score_title(row->player));
        json_number(json, "wins", row->tally.wins);
        json_number(json, "losses", row->tally.losses);
        json_number(json, "ties", row->tally.ties);
        json_close(json, '}');
    }
    json_close(json, ']');
}
