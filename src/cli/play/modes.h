// The two ways to play. Each returns when the player leaves.
#ifndef TTT_CLI_PLAY_MODES_H
#define TTT_CLI_PLAY_MODES_H

#include "search/engine.h"
#include "session/session.h"

void play_plain(Session *session, Engine *engine);
void play_full_screen(Session *session, Engine *engine);

#endif
