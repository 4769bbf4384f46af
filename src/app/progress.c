#include "app/progress.h"

#include "base/numbers.h"

// The last puzzle that counted, unless it moved the grade. Two alike in a row move it.
#define FORM_CLEAN "clean"
#define FORM_MISSED "missed"

static double zone_ms(const App *app) {
    return app->zone_minutes * MINUTE_MS;
}

Day today(const App *app) {
    return greater((Day)((app->now_ms + zone_ms(app)) / DAY_MS), 0);
}

GameId daily_id(Day day) {
    return game_id_from_text((GameId)day, "daily");
}

GameId puzzle_id(const Record *record, const Posing *posing) {
    return posing->source == DAILY_PUZZLE ? daily_id(posing->day)
                                          : game_id_from_record(NO_GAME_ID, record);
}

GameId shown_puzzle_id(const Play *play) {
    return puzzle_id(&play->attempt.puzzle.record, &play->attempt.posing);
}

const Solved *shown_solving(const App *app) {
    return solved_find(&app->store.solved, shown_puzzle_id(shown_play(app)));
}

static int grade_setting(const App *app, const char *name) {
    int grade = *app_setting(app, name) - '0';
    return grade >= 1 && grade <= MAX_GRADE ? grade : NO_GRADE;
}

static void set_grade(App *app, const char *name, int grade) {
    app_set(app, name, (char[]){(char)('0' + clamp(grade, NO_GRADE, MAX_GRADE)), '\0'});
}

int chosen_grade(const App *app) {
    return grade_setting(app, TAB_SETTING_CHOSEN_GRADE);
}

int current_grade(const App *app) {
    return greater(grade_setting(app, TAB_SETTING_GRADE), 1);
}

void set_chosen_grade(App *app, int grade) {
    set_grade(app, TAB_SETTING_CHOSEN_GRADE, grade);
    if (grade != NO_GRADE)
        set_grade(app, TAB_SETTING_GRADE, grade);
    app_set(app, TAB_SETTING_FORM, "");
}

static void follow_player(App *app, bool clean) {
    const char *form = clean ? FORM_CLEAN : FORM_MISSED;
    bool again = string_equal(app_setting(app, TAB_SETTING_FORM), form);
    app_set(app, TAB_SETTING_FORM, again ? "" : form);
    if (again)
        set_grade(app, TAB_SETTING_GRADE, current_grade(app) + (clean ? 1 : -1));
}

static void note_solved(App *app, const Play *play) {
    const Posing *posing = &play->attempt.posing;
    Solved solved = {shown_puzzle_id(play), *posing, app->now_ms < 1 ? 1 : (Stamp)app->now_ms};
    if (posing->source == DAILY_PUZZLE)
        solved.next_day_ends = (Stamp)((posing->day + 2) * DAY_MS - zone_ms(app));
    solved_merge(&app->store.solved, &solved, FROM_HERE);
}

// A puzzle that needed only the idea is neither clean nor missed.
void note_progress(App *app, Play *play) {
    Posing *posing = &play->attempt.posing;
    bool missed = posing->misses > 0 || posing->most_help > HELP_IDEA,
         clean = play->phase == SOLVED && posing_is_clean(posing);
    if ((missed || clean) && !posing->counted) {
        posing->counted = true;
        if (posing->source == GRADED_PUZZLE && chosen_grade(app) == NO_GRADE)
            follow_player(app, clean);
    }
    if (play->phase == SOLVED && !shown_solving(app))
        note_solved(app, play);
}
