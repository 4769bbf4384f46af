// The link to what a tab shows.
#ifndef TTT_VIEW_LINK_H
#define TTT_VIEW_LINK_H

#include "store/game.h"

Link game_link(const Game *game);

// The link, the words that are sent with it, and its moves, for paper.
void view_link(Text *json, const Link *link, Message about, bool lists_moves);

#endif
