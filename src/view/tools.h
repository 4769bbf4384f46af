// The controls for learning: undo, hints, values and the review.
#ifndef TTT_VIEW_TOOLS_H
#define TTT_VIEW_TOOLS_H

#include "session/session.h"

void tools_write(Text *json, const Session *session);

#endif
