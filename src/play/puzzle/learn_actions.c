// Choosing a lesson, or puzzles of one idea or one game. This can be done from any tab.
#include "play/puzzle/learning.h"
#include "play/puzzle/puzzle.h"
#include "play/puzzle/supply.h"

static void open_in_puzzles(App *app, PuzzleProgress progress) {
    FOR_EACH_PLAY(play, app) {
        if (play->tab->activity != &PUZZLE)
            continue;
        app->dialog = NO_DIALOG;
        ask_learning(app_show_tab(app, (int)(play - app->plays)), progress);
    }
}

static void learn(Play *play, const char *name) {
    const Idea *idea = idea_named(name);
    if (idea || string_equal(name, NEVER_LOSE))
        open_in_puzzles(play->app, lesson_begin(&play->app->store.solved, idea));
}

static void practise(Play *play, const char *name) {
    if (idea_named(name))
        open_in_puzzles(play->app, (PuzzleProgress){IDEA_PUZZLE, .idea = idea_named(name)});
    for (const Course *const *course = COURSES; *course; course++)
        if (string_equal((*course)->name, name))
            open_in_puzzles(play->app, course_puzzle(*course, fresh_game_id(play->app)));
}

const Action LEARN_ACTIONS[] = {
    {"learn", .with_text = learn},
    {"practise", .with_text = practise},
    {0},
};
