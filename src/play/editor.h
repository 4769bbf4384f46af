// "Set up a position": marks are put on the board, square by square.
#ifndef TTT_PLAY_EDITOR_H
#define TTT_PLAY_EDITOR_H

#include "app/actions.h"

typedef struct {
    Message problem; // why no game can reach the position, if none can
} Editor;

extern const Activity EDITOR;
extern const Action EDITOR_ACTIONS[];

#endif
