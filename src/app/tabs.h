// The tabs that the hosts have.
#ifndef TTT_APP_TABS_H
#define TTT_APP_TABS_H

#include "play/tab.h"

enum { MAX_TABS = 4 };

typedef struct {
    const Tab *tabs; // the first is the one that a newcomer sees
    int count;
} TabList;

extern const TabList PAGE_TABS, TERMINAL_TABS, TERMINAL_PUZZLE_TABS;

#endif
