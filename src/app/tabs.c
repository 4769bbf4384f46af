#include "app/tabs.h"

#include "base/numbers.h"

static const Tab TABS[] = {
    {.name = "classic",
     .offers_computer = true,
     .result_ms = RESULT_STAYS,
     .title_id = "tab.classic",
     .start_id = "control.restart",
     .tie_id = "result.cats-game"},
    {.name = "hotseat",
     .deals_marks = true,
     .result_ms = 5000,
     .on_canvas = true,
     .title_id = "tab.hot-seat",
     .start_id = "control.start-game",
     .tie_id = "result.tie-game"},
    {.name = "puzzles", .sets_puzzles = true, .result_ms = RESULT_STAYS, .title_id = "tab.puzzles"},
};

_Static_assert(COUNT_OF(TABS) <= MAX_TABS, "the app has a play for each tab");

// The terminal takes its tabs by their places, so a new tab goes last.
const TabList PAGE_TABS = {TABS, COUNT_OF(TABS)}, TERMINAL_TABS = {TABS, 1},
              TERMINAL_PUZZLE_TABS = {TABS + 2, 1};
