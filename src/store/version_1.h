// Migrates the save of release 1.0.0. That release may still be running on the same storage, so
// its save is only ever read. Reading it again adds just what is new.
#ifndef TTT_STORE_VERSION_1_H
#define TTT_STORE_VERSION_1_H

#include "store/store.h"

// Both return false, having changed nothing, if the text is damaged. The totals of an imported save
// add to those of this browser's own.
bool version_1_import(Store *store, const char *text, Stamp now);
bool version_1_read_own(Store *store, const char *text);

#endif
