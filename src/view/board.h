// The board that is shown, square by square. `BoardView` in web/core/types.js describes the JSON.
#ifndef TTT_VIEW_BOARD_H
#define TTT_VIEW_BOARD_H

#include "app/app.h"
#include "view/activity.h"

void view_board(Text *json, const Play *play, const Look *look);

void view_runs(Text *json, const Run runs[], int count);

// Just the size, the marks and the completed lines, for a small picture.
void view_picture(Text *json, const Board *board);

#endif
