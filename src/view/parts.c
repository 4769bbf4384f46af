#include "view/parts.h"

#include "app/window.h"
#include "play/analysis.h"
#include "play/editor.h"
#include "play/game/game.h"
#include "play/puzzle/puzzle.h"
#include "play/review.h"
#include "play/why.h"
#include "view/activity.h"

static const Tab TABS[] = {
    {"classic", &GAME, .offers_computer = true, .title_id = "tab.classic",
     .start_id = "control.restart", .tie_id = "result.cats-game"},
    {"hotseat", &GAME, .deals_marks = true, .result_ms = 5000, .on_canvas = true,
     .title_id = "tab.hot-seat", .start_id = "control.start-game", .tie_id = "result.tie-game"},
    {"puzzles", &PUZZLE, .title_id = "tab.puzzles"},
};

_Static_assert(COUNT_OF(TABS) <= MAX_TABS, "the app has a play for each tab");

// Of two rows with one name the earlier is tried first, so a review's Stop comes before the usual.
static const Action *const ACTIONS[] = {WINDOW_ACTIONS,    GAME_ACTIONS,
                                        OPTION_ACTIONS,    SHARING_ACTIONS,
                                        GAME_LIST_ACTIONS, RIVAL_ACTIONS,
                                        LIVE_ACTIONS,      PUZZLE_ACTIONS,
                                        LEARN_ACTIONS,     REVIEW_ACTIONS,
                                        WHY_ACTIONS,       EDITOR_ACTIONS,
                                        ANALYSIS_ACTIONS,  NULL};

extern const ActivityView GAME_VIEW, PUZZLE_VIEW, REVIEW_VIEW, TRIAL_VIEW, WHY_VIEW, EDITOR_VIEW;
static const ActivityView *const VIEWS[] = {&GAME_VIEW, &PUZZLE_VIEW, &REVIEW_VIEW, &TRIAL_VIEW,
                                            &WHY_VIEW,  &EDITOR_VIEW, NULL};

const Parts PARTS = {TABS, COUNT_OF(TABS), ACTIONS, VIEWS};
