// What a window shows, read from the view's JSON.
#ifndef TTT_TESTS_SEEN_H
#define TTT_TESTS_SEEN_H

#include "support/window.h"

// The value at a path such as "players.0.title": a string without its quotation marks, any other
// value as written, or NULL if there is none. Valid for the next few calls.
const char *seen(const Window *window, const char *path);

#define assert_seen(window, path, value) assert_string_equal(seen(window, path), value)

// These open the Games dialog and close it. "X 1-0-0, O 0-1-0" gives wins, losses and ties.
const char *seen_score(Window *window);
// "X beat O (Review), You v Hard (Continue)", from the latest game on.
const char *seen_games(Window *window);

// Taps a game of the list, counted from the latest.
void open_from_list(Window *window, int index);

#endif
