// "Set up a position": marks are put on the board, square by square.
#ifndef TTT_PLAY_EDITOR_H
#define TTT_PLAY_EDITOR_H

#include "app/actions.h"

typedef struct {
    Game game;       // begins with the position, and stands for it in links and in print
    Message problem; // why no game can reach the position, if none can
} Editor;

extern const Activity EDITOR;
extern const Action EDITOR_ACTIONS[];

// Begins with the board's rules, marks and turn.
void editor_open(Play *play, const Board *board, NewsKind news);

static inline bool is_setting_up(const Play *play) {
    return top_activity(play) == &EDITOR;
}

#endif
