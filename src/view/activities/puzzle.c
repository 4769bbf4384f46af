#include "play/puzzle/puzzle.h"

#include "play/puzzle/attempt.h"
#include "play/puzzle/learning.h"
#include "play/puzzle/progress.h"
#include "view/activities/puzzle_words.h"
#include "view/learn.h"
#include "view/lessons.h"
#include "view/link.h"
#include "view/naming.h"
#include "view/news.h"
#include "view/output.h"
#include "view/variants/variants.h"

static Occasion solving_as_occasion(const Play *play) {
    const PuzzleProgress *progress = &attempt_of(play)->progress;
    if (!progress_is_of_lesson(progress))
        return (Occasion){OCCASION_WIN, 1 + progress_is_clean(progress)};
    if (lesson_has_ended(&play->app->store.solved, progress))
        return (Occasion){OCCASION_WIN, MOST_CHEERS};
    // Confetti at each of so many traps would wear thin.
    return (Occasion){OCCASION_WIN, progress->source != TRAP_PUZZLE};
}

static void describe(const Play *play, Look *look) {
    static const char *const PHASE_NAMES[PUZZLE_PHASES] = {"awaiting-puzzle", "solving",
                                                           "defending", "refuted", "solved"};
    const Attempt *attempt = attempt_of(play);
    look->phase = PHASE_NAMES[attempt->phase];
    look->is_result = attempt->phase == SOLVED;
    if (look->is_result)
        look->occasion = solving_as_occasion(play);
    look->tools.hint = attempt->phase != SOLVED;
    const PuzzleProgress *progress = shown_progress(play);
    // The traps are many, so only the first says what they are for.
    look->shows_idea = progress->source == LESSON_PUZZLE ||
                       (progress->source == TRAP_PUZZLE && progress->step == 0);
    if (look->shows_idea)
        look->idea = progress->idea;
    else if (attempt->phase == SOLVING && attempt->help > NO_HELP)
        look->idea = idea_of_move(&play->board, attempt->plan.moves[0], &(Reason){0});
    if (attempt->phase == AWAITING_PUZZLE)
        return;
    look->featured = record_mover(&attempt->record, attempt->puzzle.record.count);
    look->tools.share = (look->is_result && !progress_is_of_lesson(&attempt->progress)) ||
                        (attempt->progress.source == DAILY_PUZZLE && shown_solving(play));
    if (attempt->phase == SOLVING && attempt->help > HELP_IDEA)
        look->suggested = attempt->plan.moves[0];
}

static void headline(Text *text, const Play *play) {
    static const char *const IDS[PUZZLE_PHASES] = {"puzzle.finding", "puzzle.task", "puzzle.task",
                                                   "puzzle.wrong", "puzzle.solved"};
    const Attempt *attempt = attempt_of(play);
    bool asks = attempt->phase == SOLVING || attempt->phase == DEFENDING;
    words_add(text,
              SENTENCE_WITH(asks && attempt->puzzle.defends ? "puzzle.defend" : IDS[attempt->phase],
                            mark_argument("mark", record_mover(&attempt->record, attempt->settled)),
                            number_argument("count", attempt_moves_left(attempt))));
}

static void add_rules(Text *text, const Play *play) {
    PuzzlePhase phase = attempt_of(play)->phase;
    if (phase != AWAITING_PUZZLE)
        words_add_next(text, about_the_rules(&play->board, phase == SOLVING));
}

// Each puzzle has its own rules, so a lesson must not hide them.
static void lesson(Text *text, const Play *play) {
    write_puzzle_lesson(text, play);
    if (text->length > 0)
        add_rules(text, play);
}

static void prompt(Text *text, const Play *play) {
    words_add_next(text, puzzle_prompt(play));
    add_rules(text, play);
}

// A lesson counts its places, and the traps count those that have been met.
static Message lesson_tally(const SolvedList *solved, const PuzzleProgress *progress) {
    bool by_place = progress->idea || progress->is_repeat;
    return SENTENCE_WITH(
        "learn.progress",
        number_argument("done", by_place ? progress->step + 1 : lesson_solved(solved, NULL)),
        number_argument("all", lesson_length(progress->idea)));
}

static void write_new_puzzle(Text *text, const Play *play) {
    Message rules = rules_title(&play->board.rules);
    bool is_daily = attempt_of(play)->progress.source == DAILY_PUZZLE;
    words_add(text, SENTENCE_WITH(is_daily ? "puzzle.new-daily" : "puzzle.new",
                                  phrase_argument("rules", &rules)));
    words_add_next(text, puzzle_prompt(play));
    words_add_next(text, next_move_fact(&play->board));
    if (progress_is_of_lesson(shown_progress(play)))
        words_add_next(text, lesson_tally(&play->app->store.solved, shown_progress(play)));
}

static void news(Text *text, const Play *play) {
    switch (play->news.kind) {
    case BOARD_BEGUN:
        write_new_puzzle(text, play);
        break;
    case BOARD_OPENED:
        headline(text, play);
        break;
    case NOTE_CHANGED:
        write_puzzle_lesson(text, play);
        break;
    default:
        write_usual_news(text, play);
        words_add_next(text, play->news.kind == MOVE_MADE ? puzzle_prompt(play) : NO_MESSAGE);
    }
}

// A refutation shows the threats that it makes.
static Overlay overlay(const Play *play) {
    Reason threats = {0};
    if (attempt_of(play)->phase == REFUTED && !play->board.over) {
        threats.owner = other_mark(play->board.turn);
        threats.line_count = threats_of(&play->board, threats.owner, threats.lines);
    }
    return (Overlay){threats};
}

static void view_grades(Text *json, const Play *play) {
    const Attempt *attempt = attempt_of(play);
    int shown = attempt->phase == AWAITING_PUZZLE || attempt->progress.grade == NO_GRADE
                    ? current_grade(play)
                    : attempt->progress.grade;
    json_number(json, "grade", chosen_grade(play));
    json_open(json, "grades", '[');
    for (int grade = NO_GRADE; grade <= MAX_GRADE; grade++)
        json_choice(json, (char[]){(char)('0' + grade), '\0'},
                    SENTENCE_WITH(grade == NO_GRADE ? "puzzle.grade-follows" : "puzzle.grade",
                                  number_argument("grade", grade == NO_GRADE ? shown : grade)));
    json_close(json, ']');
}

static void write_source(Text *text, const PuzzleProgress *progress) {
    static const char *const SOURCES[PUZZLE_SOURCES] = {[DAILY_PUZZLE] = "puzzle.grade",
                                                        [OWN_PUZZLE] = "control.own-puzzles",
                                                        [LINKED_PUZZLE] = "puzzle.linked"};
    if (progress->source == COURSE_PUZZLE)
        words_add(text, SENTENCE(course_of(progress->idea)->title_id));
    else if (progress_is_of_learn(progress))
        words_add(text, lesson_title(progress->idea));
    else
        words_add(text, SENTENCE_WITH(SOURCES[progress->source],
                                      number_argument("grade", progress->grade)));
}

static void view_bar(Text *json, const Play *play) {
    const App *app = play->app;
    const PuzzleProgress *progress = shown_progress(play);
    bool is_lesson = progress_is_of_lesson(progress);
    const SolvedList *solved = &app->store.solved;
    // Yesterday's puzzle, begun before midnight, can still continue the run.
    bool is_overdue =
        progress->source == DAILY_PUZZLE && progress->day == today(app) - 1 && !shown_solving(play);
    int days = days_in_a_row(solved, today(app) - is_overdue, (Stamp)app->now_ms);
    json_open(json, "puzzle", '{');
    JSON_WRITTEN(json, "source", write_source, progress);
    if (progress->source == DAILY_PUZZLE)
        JSON_WRITTEN(json, "date", day_write, progress->day);
    view_grades(json, play);
    json_words(json, "solved",
               is_lesson ? lesson_tally(solved, progress)
                         : SENTENCE_WITH(solved->index.count ? "puzzle.count" : NULL,
                                         number_argument("count", solved->index.count)));
    json_words(
        json, "days",
        SENTENCE_WITH(days && !is_lesson ? "puzzle.days" : NULL, number_argument("count", days)));
    json_close(json, '}');
}

static void members(Text *json, const Play *play) {
    Link link = {.receiver = NO_MARK, .record = play->record};
    Text tab = TEXT_OVER(link.tab);
    text_add(&tab, play->tab->name);
    if (has_puzzle(play)) {
        link.id = shown_puzzle_id(play);
        link.record = attempt_of(play)->puzzle.record;
    }
    view_link(json, &link, puzzle_boast(play));
    view_moves(json, &link.record, 0);
    view_bar(json, play);
}

const ActivityView PUZZLE_VIEW = {&PUZZLE, describe, headline, lesson,
                                  prompt,  news,     overlay,  .members = members};
