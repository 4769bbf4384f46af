#include "play/puzzle/progress.h"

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

GameId puzzle_id(const Record *record, const PuzzleProgress *progress) {
    return progress->source == DAILY_PUZZLE ? daily_id(progress->day)
                                            : game_id_from_record(NO_GAME_ID, record);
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
    Solved solved = {shown_puzzle_id(play), *progress, app->now_ms < 1 ? 1 : (Stamp)app->now_ms};
    if (progress->source == DAILY_PUZZLE)
        solved.next_day_ends = (Stamp)((progress->day + 2) * DAY_MS - zone_ms(app));
    solved_merge(&app->store.solved, &solved, FROM_HERE);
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
    if (solved && !shown_solving(play))
        note_solved(play);
}
