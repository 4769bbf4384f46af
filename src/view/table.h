// The board as a table of squares. `BoardView` in web/types.js describes the JSON.
#ifndef TTT_VIEW_TABLE_H
#define TTT_VIEW_TABLE_H

#include "session/session.h"

void table_write(Text *json, const char *key, const Session *session);

#endif
