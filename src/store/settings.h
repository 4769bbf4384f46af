// The names of the settings. One that belongs to a tab follows the tab's name: "classic.level".
#ifndef TTT_STORE_SETTINGS_H
#define TTT_STORE_SETTINGS_H

#include "store/store.h"

#define SETTING_TAB "tab"
#define SETTING_SOUNDS "sounds"
#define SETTING_LANGUAGE "language" // a tag such as "es", or "" for the browser's
#define SETTING_TAUGHT "taught."    // and a preset's name

#define SETTING_RIVAL "rival." // and the record of an empty board: the strength that the player set
#define SETTING_NAME "name"    // the player's own, for live games
#define SETTING_KNOWS_RIVAL "knows-rival"

#define TAB_SETTING_LEVEL "level"
#define TAB_SETTING_STARTER "starter"
#define TAB_SETTING_SHOWS_VALUES "values"
#define TAB_SETTING_KEEPS_RESULT "keep-result"
#define TAB_SETTING_FIRST_NAME "name-1"
#define TAB_SETTING_SECOND_NAME "name-2"
#define TAB_SETTING_GRADE "grade"
#define TAB_SETTING_CHOSEN_GRADE "chosen-grade"
#define TAB_SETTING_FORM "form"
// The stamp of the score's last reset, and that of the reset before it.
#define TAB_SETTING_RESET "reset"
#define TAB_SETTING_EARLIER_RESET "earlier-reset"

// A setting whose name begins so is about this browser, and stays out of files.
#define LOCAL_SETTING "local."

// A flag that is set has this value.
#define SETTING_ON "1"

const char *store_tab_setting(const Store *store, const char *tab, const char *name);
void store_set_for_tab(Store *store, const char *tab, const char *name, const char *value,
                       Stamp changed);

// Whether the full name is that of a tab's setting with this name; and if so, the tab.
bool is_tab_setting(const char *full, const char *name, char tab[TAB_NAME_BYTES]);

// Reads a reset's value. False unless that is a stamp, no later than the setting's own.
bool reset_scan(const Setting *setting, Stamp *since);

// Most settings pass over a value that they do not know. A reset cannot, since that would change
// the score.
bool setting_is_readable(const Setting *setting);

Score store_score(const Store *store, const char *tab);

// A reset only moves the moment from which games count, so it can always be undone.
void store_reset_score(Store *store, const char *tab, Stamp now);
void store_undo_reset(Store *store, const char *tab, Stamp now);

#endif
