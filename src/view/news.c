#include "view/news.h"

#include "view/naming.h"
#include "view/variants/variants.h"
#include "words/words.h"

static void write_move(Text *text, const Play *play) {
    static const char *const FIRST_RUN[DIRECTIONS] = {"news.completed-row", "news.completed-column",
                                                      "news.completed-diagonal",
                                                      "news.completed-diagonal"};
    static const char *const FURTHER_RUN[DIRECTIONS] = {"news.also-row", "news.also-column",
                                                        "news.also-diagonal", "news.also-diagonal"};
    const Board *board = &play->board;
    const Rules *rules = &board->rules;
    const Game *game = shown_game(play);
    Mark mover = other_mark(board->turn);
    Message name =
        score_title(game ? player_by_name(game, mover) : (Player){BY_MARK, (int)mover, ""});
    Argument player = phrase_argument("player", &name),
             square = square_argument("square", rules, board->last);
    Run runs[DIRECTIONS];
    int count = board_final_runs(board, runs);
    if (count == 0 || run_fact(board, runs[0]).id) {
        words_add(text, SENTENCE_WITH("news.played", player, square));
        return;
    }
    for (int i = 0; i < count; i++)
        words_add_next(text,
                       SENTENCE_WITH((i == 0 ? FIRST_RUN : FURTHER_RUN)[runs[i].direction], player,
                                     square, square_argument("from", rules, runs[i].from),
                                     square_argument("to", rules, runs[i].to)));
}

static void write_consequences(Text *text, const Play *play) {
    Board before;
    record_board(&play->record, play->record.count - 1, &before);
    words_add_next(text, last_move_fact(&before, &play->board));
    Run runs[DIRECTIONS];
    for (int i = 0, count = board_final_runs(&play->board, runs); i < count; i++)
        words_add_next(text, run_fact(&play->board, runs[i]));
    words_add_next(text, next_move_fact(&play->board));
    words_add_next(text, limit_warning(&play->board));
}

void write_situation(Text *text, Message opening, const Play *play) {
    words_add(text, opening);
    words_add_gap(text);
    write_headline(text, play);
}

static void write_refusal(Text *text, const Play *play) {
    const Board *board = &play->board;
    int square = play->news.square;
    Board choice;
    if (!play_board_of_choice(play, &choice))
        write_situation(text, SENTENCE("news.not-now"), play);
    else if (refusal_cause(&choice, square).id)
        words_add(text, refusal_cause(&choice, square));
    else if (square < rules_squares(&board->rules))
        words_add(text,
                  SENTENCE_WITH("news.taken", square_argument("square", &board->rules, square)));
}

void write_usual_news(Text *text, const Play *play) {
    switch (play->news.kind) {
    case MOVE_MADE:
        write_move(text, play);
        write_consequences(text, play);
        break;
    case MOVE_UNDONE:
        words_add(text, SENTENCE_WITH("news.undone", square_argument("square", &play->board.rules,
                                                                     play->news.square)));
        words_add_next(text, next_move_fact(&play->board));
        break;
    case MOVE_REFUSED:
        write_refusal(text, play);
        break;
    case SQUARE_AIMED:
    case NOTE_CHANGED:
        write_lesson(text, play);
        break;
    default:
        break;
    }
}

void write_news(Text *text, const Play *play) {
    if (top_view(play)->news)
        top_view(play)->news(text, play);
    else
        write_usual_news(text, play);
}
