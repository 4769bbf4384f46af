// Who holds each mark, whose turn it is, and their running score.
#ifndef TTT_VIEW_PLAYERS_H
#define TTT_VIEW_PLAYERS_H

#include "app/app.h"

void view_players(Text *json, const App *app);

// An offer to the loser of the game that has just ended, if that is someone at this device.
void write_review_offer(Text *text, const Play *play);

#endif
