#include "view/news.h"

#include "view/naming.h"
#include "view/note.h"
#include "view/puzzle.h"
#include "view/status.h"
#include "view/variants.h"
#include "words/words.h"

static void write_move(Text *text, const Play *play) {
    static const char *const FIRST_RUN[DIRECTIONS] = {"news.completed-row", "news.completed-column",
                                                      "news.completed-diagonal",
                                                      "news.completed-diagonal"};
    static const char *const FURTHER_RUN[DIRECTIONS] = {"news.also-row", "news.also-column",
                                                        "news.also-diagonal", "news.also-diagonal"};
    const Board *board = &play->board;
    const Rules *rules = &board->rules;
    Message name = player_name(play_shown_game(play), other_mark(board->turn));
    Argument player = phrase_argument("player", &name),
             square = square_argument("square", rules, board->last);
    Run runs[DIRECTIONS];
    int count = board_final_runs(board, runs);
    if (count == 0 || line_of_boards(board, runs[0]).id) {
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
    int step;
    const Record *record = play_shown_record(play, &step);
    Board before;
    record_board(record, step - 1, &before);
    words_add_next(text, last_move_fact(&before, &play->board));
    Run runs[DIRECTIONS];
    for (int i = 0, count = board_final_runs(&play->board, runs); i < count; i++)
        words_add_next(text, line_of_boards(&play->board, runs[i]));
    words_add_next(text, next_move_fact(&play->board));
    words_add_next(text, limit_warning(&play->board));
}

static void write_situation(Text *text, Message opening, const Play *play) {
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

static void write_edit(Text *text, const Play *play) {
    Mark mark = play->draft.marks[play->news.square];
    Argument square = square_argument("square", &play->draft.rules, play->news.square);
    words_add(text, mark == NO_MARK
                        ? SENTENCE_WITH("news.square-emptied", square)
                        : SENTENCE_WITH("news.square-marked", square, mark_argument("mark", mark)));
}

static void write_forced_line(Text *text, const SideLine *line) {
    for (int index = line->from; index < line->record.count; index++)
        words_add_next(text, step_sentence(line, index));
}

static void write_new_puzzle(Text *text, const App *app) {
    const Play *play = shown_play(app);
    Message rules = rules_title(&play->board.rules);
    bool is_daily = play->attempt.posing.source == DAILY_PUZZLE;
    words_add(text, SENTENCE_WITH(is_daily ? "puzzle.new-daily" : "puzzle.new",
                                  phrase_argument("rules", &rules)));
    words_add_next(text, puzzle_prompt(app));
    words_add_next(text, next_move_fact(&play->board));
}

void write_news(Text *text, const App *app) {
    const Play *play = shown_play(app);
    const Game *game = &play->game;
    bool is_puzzle = phase_is_of_puzzle(play->phase);
    switch (play->news.kind) {
    case NO_NEWS:
    case REVIEW_OPENED:
        break;
    case GAME_BEGUN:
        write_situation(text, SENTENCE("news.new-game"), play);
        break;
    case GAME_OPENED:
        write_situation(text, SENTENCE(is_puzzle ? NULL : "news.game-opened"), play);
        break;
    case PUZZLE_POSED:
        write_new_puzzle(text, app);
        break;
    case MOVE_MADE:
        write_move(text, play);
        write_consequences(text, play);
        words_add_next(text, is_puzzle ? puzzle_prompt(app) : NO_MESSAGE);
        break;
    case MOVE_UNDONE:
        words_add(text,
                  SENTENCE_WITH("news.undone", square_argument("square", &game->record.rules,
                                                               game->record.moves[game->played])));
        words_add_next(text, next_move_fact(&play->board));
        break;
    case MOVE_REFUSED:
        write_refusal(text, play);
        break;
    case LINE_SHOWN:
        write_forced_line(text, &play->side_line);
        write_lesson(text, app);
        break;
    case SQUARE_EDITED:
        write_edit(text, play);
        write_lesson(text, app);
        break;
    case DRAFT_CLEARED:
        words_add(text, SENTENCE("news.cleared"));
        write_lesson(text, app);
        break;
    case LESSON_GIVEN:
    case EDITOR_OPENED:
        (is_puzzle && play->aimed == NO_SQUARE ? write_puzzle_lesson : write_lesson)(text, app);
    }
}
