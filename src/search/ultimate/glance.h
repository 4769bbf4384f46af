// Ultimate at a glance: a square is worth the position that the player takes it to leave.
#ifndef TTT_SEARCH_ULTIMATE_GLANCE_H
#define TTT_SEARCH_ULTIMATE_GLANCE_H

#include "search/attention.h"

// As Methods.glance.
void glance_at_ultimate(const Board *board, Attention attention, int worths[MAX_SQUARES]);

// As Methods.rate_squares: the same with nothing overlooked.
void rate_ultimate_squares(const Board *board, int worths[MAX_SQUARES]);

#endif
