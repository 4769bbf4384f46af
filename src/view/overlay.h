// What a lesson draws over the board: the lines that it speaks of, the numbers of the moves, and
// the marks that are still to come.
#ifndef TTT_VIEW_OVERLAY_H
#define TTT_VIEW_OVERLAY_H

#include "app/app.h"

void view_overlay(Text *json, const Play *play);

#endif
