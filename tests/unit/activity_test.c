// A new activity is an addition: this toy has a tab, squares, time, a job, an action, words and a
// saved score, and no other file knows of it. The player guesses Master's first move, in time.
#include "app/window.h"
#include "support/seen.h"
#include "view/activity.h"
#include "view/output.h"

enum { TIME_TO_GUESS_MS = 3000 };

typedef struct {
    int secret, hits;
} Guessing;

static const Activity GUESSING;

static void begin_round(Play *play) {
    ((Guessing *)own_state(play))->secret = NO_SQUARE;
    play_show(play, &(Record){.rules = STANDARD_RULES}, 0, BOARD_BEGUN);
}

static bool offers_move(const Play *play, Board *board) {
    (void)board;
    return ((Guessing *)own_state(play))->secret != NO_SQUARE;
}

static void guess(Play *play, int square) {
    Guessing *guessing = own_state(play);
    guessing->hits += square == guessing->secret;
    begin_round(play);
}

static int deadline(const Play *play) {
    return offers_move(play, NULL) ? play_wait_left(play, TIME_TO_GUESS_MS) : NO_DEADLINE;
}

static void advance(Play *play, int passed_ms) {
    (void)passed_ms;
    if (deadline(play) == 0)
        begin_round(play);
}

static Job wanted_job(const Play *play) {
    return offers_move(play, NULL) ? WANTS_NO_JOB : job_for_move(&play->board, LEVEL_MASTER);
}

static void take_answer(Play *play, const Answer *answer) {
    ((Guessing *)own_state(play))->secret = answer->move;
}

static void save(Play *play) {
    int hits = ((Guessing *)own_state(play))->hits;
    if (hits > strtol(tab_setting(play, "hits"), NULL, 10))
        set_for_tab(play, "hits", (char[]){(char)('0' + hits), '\0'});
}

static void restore(Play *play) {
    ((Guessing *)own_state(play))->hits = (int)strtol(tab_setting(play, "hits"), NULL, 10);
}

static const Activity GUESSING = {"guessing",
                                  .offers_move = offers_move,
                                  .move = guess,
                                  .deadline = deadline,
                                  .advance = advance,
                                  .wanted_job = wanted_job,
                                  .take_answer = take_answer,
                                  .begin = begin_round,
                                  .restore = restore,
                                  .save = save};

static bool is_guessing(const Play *play) {
    return top_activity(play) == &GUESSING;
}

static void describe(const Play *play, Look *look) {
    look->phase = offers_move(play, NULL) ? "guessing" : "hiding";
    look->suggested = ((Guessing *)own_state(play))->secret;
}

static void headline(Text *text, const Play *play) {
    text_format(text, "Hits: %d", ((Guessing *)own_state(play))->hits);
}

static Window *open_toy(void) {
    static const Action SKIP[] = {{"skip", .plain = begin_round, .applies = is_guessing}, {0}};
    static const Action *const actions[] = {WINDOW_ACTIONS, SKIP, NULL};
    static const ActivityView VIEW = {&GUESSING, describe, headline};
    static const ActivityView *views[] = {&VIEW, NULL, NULL};
    static Tab tabs[] = {{0}, {"guess", &GUESSING, .title_id = "control.hint"}};
    static const Parts parts = {tabs, COUNT_OF(tabs), actions, views};
    tabs[0] = PARTS.tabs[0];
    views[1] = PARTS.views[0];
    Window *window = first_visit();
    world.parts = &parts;
    crash(window);
    reopen(window);
    act(window, "tab", "guess");
    return window;
}

TEST(a_toy_activity_gets_its_job_its_squares_and_its_save) {
    Window *window = open_toy();
    try_number(window, "place", 0);
    assert_seen(window, "news.words", "You cannot move now. Hits: 0");
    finish_jobs(window);
    assert_seen(window, "activity", "guessing");
    act(window, "place", seen(window, "board.suggested"));
    assert_seen(window, "status.headline", "Hits: 1");
    crash(window);
    reopen(window);
    assert_seen(window, "status.headline", "Hits: 1");
}

TEST(a_toy_activity_gets_its_time_and_its_own_action) {
    Window *window = open_toy();
    finish_jobs(window);
    assert_seen(window, "wakeInMs", "3000");
    wait_ms(window, TIME_TO_GUESS_MS);
    assert_seen(window, "phase", "hiding");
    finish_jobs(window);
    assert_seen(window, "phase", "guessing");
    act(window, "skip", "");
    assert_seen(window, "phase", "hiding");
    act(window, "tab", "classic");
    assert_int_equal(try_to(window, "skip", ""), DOES_NOT_APPLY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_toy_activity_gets_its_job_its_squares_and_its_save),
        cmocka_unit_test(a_toy_activity_gets_its_time_and_its_own_action),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
