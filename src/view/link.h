// The link to what a tab shows.
#ifndef TTT_VIEW_LINK_H
#define TTT_VIEW_LINK_H

#include "store/game.h"

Link game_link(const Game *game);

// The link, and the words that are sent with it.
void view_link(Text *json, const Link *link, Message about);

// The first so many, for paper.
void view_moves(Text *json, const Record *record, int count);

#endif
