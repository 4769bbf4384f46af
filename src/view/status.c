#include "view/status.h"

#include "app/thinking.h"
#include "view/lessons.h"
#include "view/naming.h"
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
    if (play->phase == REVIEWING)
        words_add(text, SENTENCE_WITH("review.headline", number_argument("move", play->review.step),
                                      number_argument("moves", play->review.game.played)));
    else if (play->phase == ATTRACT)
        words_add(text, SENTENCE("turn.attract"));
    else if (board->over)
        write_result(text, play->tab, &play->game, board->winner);
    else
        words_add(text, turn_sentence(&play->game.seats[board->turn], board->turn));
}

Mark headline_mark(const Play *play) {
    if (play->phase == REVIEWING || play->phase == ATTRACT)
        return NO_MARK;
    return play->board.over ? play->board.winner : play->board.turn;
}

void write_lesson(Text *text, const App *app) {
    const Play *play = shown_play(app);
    const Review *review = &play->review;
    if (play->phase == REVIEWING) {
        if (review->step > 0)
            write_verdict(text, &review->game, &review->verdicts, review->step - 1);
    } else if (play->aimed != NO_SQUARE) {
        words_add(text, SENTENCE_WITH("prompt.tap-again",
                                      square_argument("square", &play->board.rules, play->aimed)));
    } else if (thinking_suggested_square(app) != NO_SQUARE) {
        write_hint(text, &play->board, &shown_thinking(app)->advice);
    }
}

static Message about_the_rules(const Play *play) {
    const Board *board = &play->board;
    if (board->winner != NO_MARK && board->rules.misere) {
        return SENTENCE_WITH("result.misere", mark_argument("mark", other_mark(board->winner)));
    }
    if (board->over || rules_equal(&board->rules, &STANDARD_RULES) ||
        play->phase == COMPUTER_TO_MOVE)
        return NO_MESSAGE;
    return SENTENCE_WITH(board->rules.misere ? "prompt.line-loses" : "prompt.line-wins",
                         number_argument("line", board->rules.line));
}

static Message about_the_phase(const Play *play) {
    Mark friend = game_mark_of(&play->game, FRIEND);
    Argument own = mark_argument("mark", other_mark(friend));
    switch (play->phase) {
    case PERSON_TO_MOVE:
        return friend == NO_MARK ? NO_MESSAGE : SENTENCE_WITH("prompt.your-move", own);
    case COMPUTER_TO_MOVE:
        return SENTENCE("prompt.thinking");
    case MOVE_TO_SEND:
        return SENTENCE_WITH("prompt.send", own);
    case FRIEND_TO_MOVE:
        return SENTENCE_WITH("prompt.waiting", own);
    case ENDED:
        return play_countdown(play) == NO_DEADLINE ? SENTENCE("prompt.again") : NO_MESSAGE;
    default:
        return NO_MESSAGE;
    }
}

void write_prompt(Text *text, const App *app) {
    const Play *play = shown_play(app);
    if (play->phase == REVIEWING)
        return;
    if (play->game.scoring == PRACTICE && play->phase != ATTRACT)
        words_add_next(text, SENTENCE("prompt.practice"));
    words_add_next(text, about_the_rules(play));
    words_add_next(text, about_the_phase(play));
}

void write_score(Text *text, const App *app) {
    const Game *game = &shown_play(app)->game;
    Score score = store_score(&app->store, game->tab);
    Tally x = score_of_seat(&score, game, MARK_X), o = score_of_seat(&score, game, MARK_O);
    Message x_title = seat_title(game, MARK_X), o_title = seat_title(game, MARK_O);
    words_add(text,
              SENTENCE_WITH("score.summary", phrase_argument("x", &x_title),
                            number_argument("x-wins", x.wins), phrase_argument("o", &o_title),
                            number_argument("o-wins", o.wins), number_argument("ties", x.ties)));
}
