// Opens the game in a link or in pasted text: as a new one, or as the next stage of a known one.
#ifndef TTT_PLAY_GAME_LINKS_H
#define TTT_PLAY_GAME_LINKS_H

#include "app/app.h"

void open_game_link(Play *play, const Link *link);

#endif
