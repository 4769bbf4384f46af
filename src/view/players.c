#include "view/players.h"

#include "play/game/seating.h"
#include "view/live.h"
#include "view/naming.h"
#include "view/output.h"

// A chip shows the mark already, so one who has only a mark needs a word beside it.
static Message chip_title(const Game *game, Mark mark) {
    bool two_people = game->seats[MARK_X].occupant == game->seats[MARK_O].occupant;
    return two_people && player_by_name(game, mark).kind == BY_MARK
               ? SENTENCE_WITH("player.of-mark", mark_argument("mark", mark))
               : seat_title(game, mark);
}

// Before the marks are dealt, the chips have the two who will get them.
static Game undealt_game(const Play *play) {
    Game game = {0};
    for (int index = 0; index < 2; index++) {
        game.seats[index].number = index + 1;
        name_set(&game.seats[index].name, entered_name(play, index));
    }
    return game;
}

void view_players(Text *json, const Play *play, const Look *look) {
    const Game *game = shown_game(play);
    bool dealt = !look->is_idle || !game_is_blank(game);
    Game undealt = dealt ? (Game){0} : undealt_game(play);
    game = dealt ? game : &undealt;
    Score score = store_score(&play->app->store, play->tab->name);
    Tally tally = {0};
    json_open(json, "players", '[');
    for (Mark mark = MARK_X; game && mark <= MARK_O; mark++) {
        tally = game_is_live(game) ? live_tally(score.games, game, mark)
                                   : score_of_seat(&score, game, mark);
        json_open(json, NULL, '{');
        json_mark(json, "mark", dealt ? mark : NO_MARK);
        json_words(json, "title", chip_title(game, mark));
        if (game->seats[mark].occupant == COMPUTER)
            json_string(json, "mood",
                        play_is_aside(play) ? "idle" : computer_mood(&play->board, mark));
        json_bool(json, "choosesLevel",
                  game->seats[mark].occupant == COMPUTER && !play_is_aside(play));
        json_bool(json, "featured", look->featured == mark);
        json_number(json, "wins", tally.wins);
        json_words(json, "winsInWords",
                   SENTENCE_WITH("score.wins", number_argument("count", tally.wins)));
        json_close(json, '}');
    }
    json_close(json, ']');
    // Where the marks are dealt, each name has its own ties, some of them with other people.
    json_words(json, "ties",
               tally.ties > 0 && (!play->tab->deals_marks || game_is_live(game))
                   ? SENTENCE_WITH("score.ties", number_argument("count", tally.ties))
                   : NO_MESSAGE);
}

void write_review_offer(Text *text, const Play *play) {
    if (!look_of(play).tools.review)
        return;
    const Game *game = shown_game(play);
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

void write_score(Text *text, const Play *play) {
    const Game *game = shown_game(play);
    Score score = store_score(&play->app->store, game->tab);
    Tally x = score_of_seat(&score, game, MARK_X), o = score_of_seat(&score, game, MARK_O);
    Message x_title = seat_title(game, MARK_X), o_title = seat_title(game, MARK_O);
    words_add(text,
              SENTENCE_WITH("score.summary", phrase_argument("x", &x_title),
                            number_argument("x_wins", x.wins), phrase_argument("o", &o_title),
                            number_argument("o_wins", o.wins), number_argument("ties", x.ties)));
}
