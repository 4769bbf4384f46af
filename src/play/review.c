#include "play/review.h"

#include "play/analysis.h"
#include "play/game/game.h"
#include "play/game/starting.h"
#include "play/trial.h"
#include "play/why.h"

FITS_THE_STACK(Review);

static Review *review_of(const Play *play) {
    return top_state(play);
}

static void begin_judging(Play *play, int effort) {
    Review *review = review_of(play);
    Record record = game_played_record(&review->game);
    verdicts_begin(&review->verdicts, &record, effort);
    review->subject = ++play->app->tickets;
    review->steered = review->lesson.idea != NULL;
    review->stopped = false;
}

static void resume(Play *play) {
    play_show(play, &review_of(play)->game.record, review_of(play)->step, BOARD_OPENED);
}

void review_open(Play *play, const Game *game) {
    play_close_asides(play);
    Review *review = play_push(play, &REVIEW);
    review->game = *game;
    review->step = game->played;
    begin_judging(play, 0);
    resume(play);
}

static void go_to(Play *play, int step) {
    Review *review = review_of(play);
    review->steered = true;
    review->step = clamp(step, 0, review->game.played);
    play_show(play, &review->game.record, review->step, NOTE_CHANGED);
}

// A move that is tried takes the place of the one that is shown.
static int moves_before_choice(const Play *play) {
    return greater(review_of(play)->step - 1, 0);
}

static bool offers_move(const Play *play, Board *board) {
    record_board(&play->record, moves_before_choice(play), board);
    return true;
}

static void move(Play *play, int square) {
    trial_open(play, moves_before_choice(play), square);
}

static bool is_judging(const Review *review) {
    return review->verdicts.unjudged > 0 && !review->stopped;
}

static Job wanted_job(const Play *play) {
    const Review *review = review_of(play);
    Job job = analysis_wanted_job(play);
    if (job.kind == JOB_CONTINUATION || !is_judging(review))
        return job;
    job = review->has_sought ? job_for_verdicts(&review->verdicts)
                             : job_for_lesson(&review->verdicts.record);
    job.subject = review->subject;
    job.stoppable = true;
    return job;
}

static void take_lesson(Play *play, const Lesson *lesson) {
    Review *review = review_of(play);
    review->has_sought = true;
    review->lesson = *lesson;
    if (lesson->idea && !review->steered)
        go_to(play, lesson->index + 1);
}

// A game without a lesson opens on the move that decided it.
static void take_answer(Play *play, const Answer *answer) {
    if (answer->kind == JOB_LESSON) {
        take_lesson(play, &answer->lesson);
        return;
    }
    if (answer->kind != JOB_VERDICT) {
        analysis_take_answer(play, answer);
        return;
    }
    Verdicts *verdicts = &review_of(play)->verdicts;
    verdicts_accept(verdicts, &answer->advice);
    int deciding = verdicts_deciding_move(verdicts);
    if (!review_of(play)->steered &&
        (deciding >= 0 || (verdicts->unjudged == 0 && verdicts_lost_from_start(verdicts))))
        go_to(play, deciding + 1);
}

const Lesson *review_shown_lesson(const Review *review) {
    const Lesson *lesson = &review->lesson;
    return lesson->idea && lesson->index == review->step - 1 ? lesson : NULL;
}

bool review_is_opening(const Review *review) {
    return is_judging(review) && !review->steered;
}

int review_better_square(const Review *review) {
    if (review_shown_lesson(review))
        return review->lesson.better;
    int index = review->step - 1;
    const Verdicts *verdicts = &review->verdicts;
    return index >= 0 && verdicts_is_mistake(verdicts, index) ? verdicts->of[index].square
                                                              : NO_SQUARE;
}

// The loss that follows from the move shown, or the win that it missed.
static LineToExplain line_to_explain(const Play *play) {
    int index = review_of(play)->step - 1;
    const Verdicts *verdicts = &review_of(play)->verdicts;
    if (index < 0)
        return (LineToExplain){.square = NO_SQUARE};
    MoveVerdict verdict = verdicts->of[index];
    if (verdict.played.proven && verdict.played.outlook != DRAWS && !play->board.over)
        return (LineToExplain){index, verdicts->record.moves[index], true};
    bool missed_win = verdicts_is_mistake(verdicts, index) && verdict.alternative.outlook == WINS &&
                      verdict.alternative.proven;
    return (LineToExplain){index, missed_win ? verdict.square : NO_SQUARE, false};
}

const Activity REVIEW = {
    "review",
    .resume = resume,
    .offers_move = offers_move,
    .move = move,
    .wanted_job = wanted_job,
    .take_answer = take_answer,
    .line_to_explain = line_to_explain,
};

// Actions.

static bool can_review(const Play *play) {
    return holds_games(play) && !play_is_aside(play) && game_of(play)->played > 0 &&
           turns_allow_help(play);
}

static void review_own_game(Play *play) {
    play->app->dialog = NO_DIALOG;
    turns_note_aid(play);
    review_open(play, game_of(play));
}

static bool is_reviewing(const Play *play) {
    return top_activity(play) == &REVIEW;
}

static bool shows_a_move(const Play *play) {
    return is_reviewing(play) && review_of(play)->step > 0;
}

static bool can_try_again(const Play *play) {
    return shows_a_move(play) && !review_is_opening(review_of(play));
}

static bool shows_lesson(const Play *play) {
    return is_reviewing(play) && review_shown_lesson(review_of(play));
}

// The lesson has brought its line, so this waits for no search.
static void show_lesson_line(Play *play) {
    const Lesson *lesson = &review_of(play)->lesson;
    why_open(play,
             (LineToExplain){lesson->index, lesson->line.moves[0], !lesson_is_missed_win(lesson)},
             &lesson->line);
}

static bool has_later_move(const Play *play) {
    return is_reviewing(play) && review_of(play)->step < review_of(play)->game.played;
}

static void go_earlier(Play *play) {
    go_to(play, review_of(play)->step - 1);
}

static void go_later(Play *play) {
    go_to(play, review_of(play)->step + 1);
}

static bool can_think_longer(const Play *play) {
    const Verdicts *verdicts = &review_of(play)->verdicts;
    return is_reviewing(play) && !is_judging(review_of(play)) &&
           (verdicts->unjudged > 0 ||
            (verdicts->effort < MAX_EFFORT && !verdicts_are_proven(verdicts)));
}

// Judges the game afresh: with more effort, unless it was stopped.
static void think_longer(Play *play) {
    Review *review = review_of(play);
    review->earlier = review->verdicts;
    begin_judging(play, review->verdicts.effort + (review->verdicts.unjudged == 0));
}

static bool can_stop(const Play *play) {
    return is_reviewing(play) && analysis_is_running(play);
}

// Keeps what has been judged so far, or else goes back to what less effort had found.
static void stop(Play *play) {
    Review *review = review_of(play);
    if (is_judging(review) && review->verdicts.effort > 0)
        review->verdicts = review->earlier;
    review->stopped = true;
    analysis_stop(play);
}

static void try_again(Play *play) {
    const Review *review = review_of(play);
    start_retry(play, &review->game, review->step - 1, review_better_square(review));
}

const Action REVIEW_ACTIONS[] = {
    {"review", .plain = review_own_game, .applies = can_review},
    {"review-step", .with_number = go_to, .applies = is_reviewing},
    {"review-earlier", .plain = go_earlier, .applies = shows_a_move},
    {"review-later", .plain = go_later, .applies = has_later_move},
    {"think-longer", .plain = think_longer, .applies = can_think_longer},
    {"stop-analysis", .plain = stop, .applies = can_stop},
    {"try-again", .plain = try_again, .applies = can_try_again},
    {"show-why", .plain = show_lesson_line, .applies = shows_lesson},
    {0},
};
