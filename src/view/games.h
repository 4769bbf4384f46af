// The list of games, and the score of the tab that is shown.
#ifndef TTT_VIEW_GAMES_H
#define TTT_VIEW_GAMES_H

#include "app/app.h"

void view_games(Text *json, const Play *play);
void view_score(Text *json, const Play *play);

#endif
