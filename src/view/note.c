#include "view/note.h"

#include "app/thinking.h"
#include "coach/reason.h"
#include "play/editor.h"
#include "rules/vanishing.h"
#include "rules/variant.h"
#include "view/lessons.h"
#include "view/naming.h"
#include "view/puzzle.h"
#include "view/variants.h"
#include "words/words.h"

static Message ending_sentence(Mark winner) {
    return winner == NO_MARK ? SENTENCE("why.tie")
                             : SENTENCE_WITH("why.wins", mark_argument("mark", winner));
}

static void write_review_lesson(Text *text, const App *app) {
    const Review *review = &shown_play(app)->review;
    if (review->step == 0) {
        words_add_next(text, verdicts_summary(&review->verdicts, review->stopped));
        return;
    }
    int index = review->step - 1;
    bool has_reason = verdict_reason(&review->verdicts, index).kind != NO_SIMPLE_REASON,
         has_values = *app_setting(app, TAB_SETTING_SHOWS_VALUES);
    write_verdict(text, &review->game, &review->verdicts, index);
    // A verdict is worded for a list, where it has no full stop.
    if (has_reason || has_values)
        words_add(text, SENTENCE("verdict.full-stop"));
    if (has_reason) {
        words_add_gap(text);
        write_verdict_reason(text, &review->game, &review->verdicts, index);
    }
    if (has_values)
        words_add_next(
            text, SENTENCE_WITH("review.whose-values",
                                mark_argument("mark", record_mover(&review->game.record, index))));
}

static void write_trial(Text *text, const Play *play) {
    const SideLine *line = &play->side_line;
    const Record *record = &line->record;
    Message value = value_words(line->tried);
    if ((line->step - line->from) % 2 == 0)
        words_add_next(
            text, SENTENCE_WITH(
                      "try.answered",
                      square_argument("square", &record->rules, record->moves[line->step - 2]),
                      phrase_argument("value", &value),
                      mark_argument("mark", other_mark(play->board.turn)),
                      square_argument("answer", &record->rules, record->moves[line->step - 1])));
    else if (!play->board.over)
        words_add_next(text, SENTENCE("prompt.thinking"));
    if (play->board.over)
        words_add_next(text, ending_sentence(play->board.winner));
}

Message step_sentence(const SideLine *line, int index) {
    const Record *record = &line->record;
    return SENTENCE_WITH("why.step", number_argument("number", index - line->from + 1),
                         mark_argument("mark", record_mover(record, index)),
                         square_argument("square", &record->rules, record->moves[index]));
}

// On a small screen the numbers on a large board are hard to read.
static void write_step(Text *text, const SideLine *line) {
    if (line->step > line->from)
        words_add_next(text, step_sentence(line, line->step - 1));
    words_add_next(text, ending_sentence(line->winner));
}

static void write_draft(Text *text, const Play *play) {
    Record record;
    Message cause;
    if (!editor_record(play, &record, &cause)) {
        words_add_next(text, SENTENCE_WITH("editor.problem", phrase_argument("cause", &cause)));
        return;
    }
    Board board;
    record_board(&record, 0, &board);
    words_add_next(text, board.over
                             ? SENTENCE("editor.over")
                             : SENTENCE_WITH("editor.help", mark_argument("mark", board.turn)));
}

static Message about_the_rules(const Play *play) {
    const Board *board = &play->board;
    if (board->winner != NO_MARK && board->rules.misere) {
        return SENTENCE_WITH("result.misere", mark_argument("mark", other_mark(board->winner)));
    }
    if (board->over && board->winner == NO_MARK && board->rules.variant == &VANISHING)
        return SENTENCE_WITH("variant.too-long", number_argument("count", play->game.played));
    if (variant_of(&board->rules) != &LINE_GAME)
        return play->phase == PERSON_TO_MOVE || play->phase == SOLVING ? next_move_fact(board)
                                                                       : NO_MESSAGE;
    if (board->over || rules_equal(&board->rules, &STANDARD_RULES) ||
        play->phase == COMPUTER_TO_MOVE)
        return NO_MESSAGE;
    return SENTENCE_WITH(board->rules.misere ? "prompt.line-loses" : "prompt.line-wins",
                         number_argument("line", board->rules.line));
}

// Each puzzle has its own rules, so a lesson must not hide them.
static void write_lesson_with_rules(Text *text, const App *app) {
    write_puzzle_lesson(text, app);
    if (text->length > 0)
        words_add_next(text, about_the_rules(shown_play(app)));
}

void write_lesson(Text *text, const App *app) {
    const Play *play = shown_play(app);
    int suggested = thinking_suggested_square(app);
    Board choice;
    Message refusal = play->news.kind == MOVE_REFUSED && play_board_of_choice(play, &choice)
                          ? refusal_cause(&choice, play->news.square)
                          : NO_MESSAGE;
    if (refusal.id)
        words_add(text, refusal);
    else if (play->aimed != NO_SQUARE)
        words_add(text, SENTENCE_WITH("prompt.tap-again",
                                      square_argument("square", &play->board.rules, play->aimed)));
    else if (play->phase == REVIEWING)
        write_review_lesson(text, app);
    else if (play->phase == TRYING)
        write_trial(text, play);
    else if (play->phase == SHOWING_WHY)
        write_step(text, &play->side_line);
    else if (play->phase == SETTING_UP)
        write_draft(text, play);
    else if (phase_is_of_puzzle(play->phase))
        write_lesson_with_rules(text, app);
    else if (thinking_has_hint(app))
        write_hint(text, &play->board, &shown_thinking(app)->advice);
    else if (suggested != NO_SQUARE)
        words_add(text, SENTENCE_WITH("prompt.offered",
                                      square_argument("square", &play->board.rules, suggested)));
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
    if (phase_is_aside(play->phase))
        return;
    if (phase_is_of_puzzle(play->phase)) {
        words_add_next(text, puzzle_prompt(app));
        words_add_next(text, play->phase == AWAITING_PUZZLE ? NO_MESSAGE : about_the_rules(play));
        return;
    }
    if (play->game.scoring == PRACTICE && play->phase != ATTRACT)
        words_add_next(text, SENTENCE("prompt.practice"));
    words_add_next(text, about_the_rules(play));
    words_add_next(text, limit_warning(&play->board));
    words_add_next(text, about_the_phase(play));
}
