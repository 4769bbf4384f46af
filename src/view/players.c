#include "view/players.h"

#include "view/naming.h"
#include "view/output.h"
#include "view/status.h"

// A chip shows the mark already, so one who has only a mark needs a word beside it.
static Message chip_title(const Play *play, Mark mark) {
    const Game *game = play_shown_game(play);
    if (play->phase == ATTRACT && game_is_blank(game))
        return SENTENCE("player.undealt");
    bool two_people = !game_has(game, COMPUTER) && !game_has(game, FRIEND);
    return two_people && player_by_name(game, mark).kind == BY_MARK
               ? SENTENCE_WITH("player.of-mark", mark_argument("mark", mark))
               : seat_title(game, mark);
}

void view_players(Text *json, const App *app) {
    const Play *play = shown_play(app);
    const Game *game = play_shown_game(play);
    Score score = store_score(&app->store, play->tab->name);
    Tally tally;
    json_open(json, "players", '[');
    for (Mark mark = MARK_X; mark <= MARK_O; mark++) {
        tally = play->phase == ATTRACT && game_is_blank(game) ? (Tally){0}
                                                              : score_of_seat(&score, game, mark);
        json_open(json, NULL, '{');
        json_mark(json, "mark", mark);
        json_words(json, "title", chip_title(play, mark));
        json_bool(json, "choosesLevel",
                  game->seats[mark].occupant == COMPUTER && !phase_is_aside(play->phase));
        json_bool(json, "featured", headline_mark(play) == mark);
        json_number(json, "wins", tally.wins);
        json_words(json, "winsInWords",
                   SENTENCE_WITH("score.wins", number_argument("count", tally.wins)));
        json_close(json, '}');
    }
    json_close(json, ']');
    // Where the marks are dealt, each name has its own ties, some of them with other people.
    json_words(json, "ties",
               tally.ties > 0 && !play->tab->deals_marks
                   ? SENTENCE_WITH("score.ties", number_argument("count", tally.ties))
                   : NO_MESSAGE);
}

void write_review_offer(Text *text, const Play *play) {
    if (play->phase != ENDED && play->phase != ATTRACT)
        return;
    const Game *game = &play->game;
    Board end;
    game_board(game, &end);
    Mark loser = other_mark(end.winner);
    if (end.winner == NO_MARK || game->played == 0 || game->seats[loser].occupant != PERSON)
        return;
    Message name = player_name(game, loser);
    words_add(text, game->seats[end.winner].occupant == PERSON
                        ? SENTENCE_WITH("offer.why-player-lost", phrase_argument("player", &name))
                        : SENTENCE("offer.why-you-lost"));
}
