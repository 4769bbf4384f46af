// What the page shows and says of Rival.
#ifndef TTT_VIEW_RIVAL_H
#define TTT_VIEW_RIVAL_H

#include "app/app.h"

// The choice of its strength, and the highest that was beaten.
void view_rival(Text *json, const Play *play);

// What a finished game has done to its strength, or NO_MESSAGE.
Message rival_change(const Game *game);

#endif
