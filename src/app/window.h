// The actions that belong to no one activity: squares, tabs, links, dialogs and the host's reports.
#ifndef TTT_APP_WINDOW_H
#define TTT_APP_WINDOW_H

#include "app/actions.h"

enum { GAMES_AT_A_TIME = 24 };

extern const char *const DIALOG_NAMES[DIALOGS];
extern const Action WINDOW_ACTIONS[];

#endif
