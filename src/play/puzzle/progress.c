#include "play/puzzle/progress.h"

// The last puzzle that counted, unless it moved the grade. Two alike in a row move it.
#define FORM_CLEAN "clean"
#define FORM_MISSED "missed"

static double zone_ms(const App *app, double at_ms) {
    return app->zone_minutes ? app->zone_minutes(at_ms) * MINUTE_MS : 0;
}

Day today(const App *app) {
    return greater((Day)((app->now_ms + zone_ms(app, app->now_ms)) / DAY_MS), 0);
}

// Summer time may begin or end before then.
static Stamp end_of_day(const App *app, Day day) {
    double midnight_in_utc = (day + 1) * DAY_MS;
    return (Stamp)(midnight_in_utc - zone_ms(app, midnight_in_utc - zone_ms(app, app->now_ms)));
}

GameId shown_puzzle_id(const Play *play) {
    return puzzle_id(&attempt_of(play)->puzzle.record, &attempt_of(play)->progress);
}

const Solved *shown_solving(const Play *play) {
    return solved_find(&play->app->store.solved, shown_puzzle_id(play));
}

static int grade_setting(const Play *play, const char *name) {
    int grade = *tab_setting(play, name) - '0';
    return grade >= 1 && grade <= MAX_GRADE ? grade : NO_GRADE;
}

static void set_grade(Play *play, const char *name, int grade) {
    set_for_tab(play, name, (char[]){(char)('0' + clamp(grade, NO_GRADE, MAX_GRADE)), '\0'});
}

int chosen_grade(const Play *play) {
    return grade_setting(play, TAB_SETTING_CHOSEN_GRADE);
}

int current_grade(const Play *play) {
    return greater(grade_setting(play, TAB_SETTING_GRADE), 1);
}

void set_chosen_grade(Play *play, int grade) {
    set_grade(play, TAB_SETTING_CHOSEN_GRADE, grade);
    if (grade != NO_GRADE)
        set_grade(play, TAB_SETTING_GRADE, grade);
    set_for_tab(play, TAB_SETTING_FORM, "");
}

static void follow_player(Play *play, bool clean) {
    const char *form = clean ? FORM_CLEAN : FORM_MISSED;
    bool again = string_equal(tab_setting(play, TAB_SETTING_FORM), form);
    set_for_tab(play, TAB_SETTING_FORM, again ? "" : form);
    if (again)
        set_grade(play, TAB_SETTING_GRADE, current_grade(play) + (clean ? 1 : -1));
}

static void note_solved(Play *play) {
    App *app = play->app;
    const PuzzleProgress *progress = &attempt_of(play)->progress;
    Solved solved = {*progress, app->now_ms < 1 ? 1 : (Stamp)app->now_ms};
    if (progress->source == DAILY_PUZZLE)
        solved.next_day_ends = end_of_day(app, progress->day + 1);
    solved_merge(&app->store.solved, shown_puzzle_id(play), &solved, FROM_HERE);
}

// A puzzle that needed only the idea is neither clean nor missed.
void note_progress(Play *play) {
    PuzzleProgress *progress = &attempt_of(play)->progress;
    bool solved = attempt_of(play)->phase == SOLVED;
    bool missed = progress->misses > 0 || progress->most_help > HELP_IDEA,
         clean = solved && progress_is_clean(progress);
    if ((missed || clean) && !progress->counted) {
        progress->counted = true;
        if (progress->source == GRADED_PUZZLE && chosen_grade(play) == NO_GRADE)
            follow_player(play, clean);
    }
    // A trap that the player fell into comes back.
    if (solved && !shown_solving(play) && (clean || progress->source != TRAP_PUZZLE))
        note_solved(play);
}
