#include "view/status.h"

#include "view/naming.h"
#include "view/puzzle.h"
#include "words/words.h"

void write_result(Text *text, const Tab *tab, const Game *game, Mark winner) {
    if (winner == NO_MARK) {
        words_add(text, SENTENCE(tab->tie_id));
        return;
    }
    Message player = player_name(game, winner);
    words_add(text, SENTENCE_WITH("result.wins", phrase_argument("player", &player)));
}

static Message turn_sentence(const Seat *seat, Mark mark) {
    Argument turn = mark_argument("mark", mark);
    if (seat->name.text[0])
        return SENTENCE_WITH("turn.name", text_argument("name", seat->name.text), turn);
    return seat->number
               ? SENTENCE_WITH("turn.number", number_argument("number", seat->number), turn)
               : SENTENCE_WITH("turn.mark", turn);
}

void write_headline(Text *text, const Play *play) {
    const Board *board = &play->board;
    if (play->tab->sets_puzzles)
        words_add(text, puzzle_headline(play));
    else if (play->phase == REVIEWING)
        words_add(text, SENTENCE_WITH("review.headline", number_argument("move", play->review.step),
                                      number_argument("moves", play->review.game.played)));
    else if (play->phase == SHOWING_WHY)
        words_add(text, SENTENCE_WITH(
                            "why.headline",
                            number_argument("step", play->side_line.step - play->side_line.from),
                            number_argument("steps",
                                            play->side_line.record.count - play->side_line.from)));
    else if (play->phase == TRYING || play->phase == SETTING_UP)
        words_add(text, SENTENCE(play->phase == TRYING ? "try.headline" : "control.set-up"));
    else if (play->phase == ATTRACT)
        words_add(text, SENTENCE("turn.attract"));
    else if (board->over)
        write_result(text, play->tab, &play->game, board->winner);
    else
        words_add(text, turn_sentence(&play->game.seats[board->turn], board->turn));
}

Mark headline_mark(const Play *play) {
    if (phase_is_aside(play->phase) || play->phase == ATTRACT || play->phase == AWAITING_PUZZLE)
        return NO_MARK;
    if (phase_is_of_puzzle(play->phase))
        return record_mover(&play->game.record, play->attempt.puzzle.record.count);
    return play->board.over ? play->board.winner : play->board.turn;
}

void write_score(Text *text, const App *app) {
    const Game *game = &shown_play(app)->game;
    Score score = store_score(&app->store, game->tab);
    Tally x = score_of_seat(&score, game, MARK_X), o = score_of_seat(&score, game, MARK_O);
    Message x_title = seat_title(game, MARK_X), o_title = seat_title(game, MARK_O);
    words_add(text,
              SENTENCE_WITH("score.summary", phrase_argument("x", &x_title),
                            number_argument("x_wins", x.wins), phrase_argument("o", &o_title),
                            number_argument("o_wins", o.wins), number_argument("ties", x.ties)));
}
