// What sets one tab's game apart from another's. Code asks these questions, and never which tab it
// is.
#ifndef TTT_PLAY_TAB_H
#define TTT_PLAY_TAB_H

#include <stdbool.h>

enum { RESULT_STAYS = 0 };

typedef struct {
    const char *name; // in addresses and saves
    // Who sits where, and who starts. With `deals_marks`, chance gives X and O to two numbered
    // players, and X starts. Without, players go by their marks, and chance picks who starts.
    bool deals_marks;
    bool offers_computer;
    // Until a game is started, and this long after its end, the board is in attract mode. A tab
    // whose result stays has no such mode.
    int result_ms;
    bool on_canvas;
    bool sets_puzzles;                        // and holds no games
    const char *title_id, *start_id, *tie_id; // of its own sentences
} Tab;

#endif
