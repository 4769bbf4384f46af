// Migrates the save of release 1.0.0. That release may still be running on the same storage, so
// its save is only ever read. Reading it again adds just what is new.
#ifndef TTT_STORE_VERSION_1_H
#define TTT_STORE_VERSION_1_H

#include "store/store.h"

// Returns false, having changed nothing, if the text is damaged. `origin` tells this save's totals
// from those of another browser, which add to them.
bool version_1_read(Store *store, const char *text, GameId origin);

// The same for this browser's own save, whose origin the store remembers.
bool version_1_read_own(Store *store, const char *text);

#endif
