// Going back and forth in a game, and changing to another.
#ifndef TTT_SESSION_HISTORY_H
#define TTT_SESSION_HISTORY_H

#include "session/session.h"

// Against the computer, both go by a whole turn.
bool session_can_undo(const Session *session);
bool session_can_redo(const Session *session);
void session_undo(Session *session);
void session_redo(Session *session);

// Shows a game from elsewhere, to be played on from its last move.
void session_open(Session *session, const Record *game, bool versus_computer);

// Resumes the reviewed game before the move that is shown.
void session_try_again(Session *session);

// Returns to the game in progress that one of those two displaced. Doing it again goes through all
// such games in turn.
void session_bring_back(Session *session);

#endif
