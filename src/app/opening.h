// Opens games that come from elsewhere: links, pasted text, and the list of games.
#ifndef TTT_APP_OPENING_H
#define TTT_APP_OPENING_H

#include "app/app.h"

// Follows an address's fragment: a tab's name, a link's game, or both.
void open_fragment(App *app, const char *fragment);

// Opens whatever the reader can read. A refusal becomes the notice.
void open_pasted(App *app, const char *pasted);

// Continues a stored game in its own tab, or reviews it if it has ended.
void open_listed(App *app, GameId id);

// The link to the game that is shown.
Link shown_link(const App *app);

#endif
