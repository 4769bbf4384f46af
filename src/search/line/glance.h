// The line game at a glance: a square is worth the lines through it that the player notices.
#ifndef TTT_SEARCH_LINE_GLANCE_H
#define TTT_SEARCH_LINE_GLANCE_H

#include "search/attention.h"

// As Methods.glance.
void glance_at_lines(const Board *board, Attention attention, int worths[MAX_SQUARES]);

#endif
