// What the page shows of a live game, and what it must send.
#ifndef TTT_VIEW_LIVE_H
#define TTT_VIEW_LIVE_H

#include "app/app.h"

// For every tab, shown or not: the stream to keep open, and the message to post. And for the
// window's title, whether a friend waits in a game that is out of view.
void view_rooms(Text *json, const App *app);

// These are for a tab whose game is live. The headline is NO_MESSAGE where the usual one serves.
Message live_headline(const Play *play);
Message live_prompt(const Play *play);

// The prompt for a screen reader, with the code that stands beside it on the screen.
void add_live_news(Text *text, const Play *play);

// Whether the link to pass on is the room's, and not the game's.
bool live_shares_invitation(const Play *play);
void view_invitation(Text *json, const Play *play);

// The games that the player with this mark has won in the room, and the ties.
Tally live_tally(const GameList *list, const Game *game, Mark mark);

#endif
