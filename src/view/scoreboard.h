// The score, and the list of recent games.
#ifndef TTT_VIEW_SCOREBOARD_H
#define TTT_VIEW_SCOREBOARD_H

#include "session/session.h"

// The score of those who are playing now: "X 2 · O 1 · ties 0".
void scoreboard_summary(Text *text, const Session *session, const char *separator);

void scoreboard_write(Text *json, const Session *session);

#endif
