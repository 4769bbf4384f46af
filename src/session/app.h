// Everything that one window holds: both games, and which of them is in front.
#ifndef TTT_SESSION_APP_H
#define TTT_SESSION_APP_H

#include "session/session.h"

typedef struct {
    Session sessions[HOUSES];
    House tab;
} App;

void app_init(App *app, Chance chance, double now_ms);
void app_advance(App *app, double now_ms);

// Milliseconds until time alone changes something that shows or plays on, or NO_DEADLINE.
int app_next_deadline(const App *app);

// "classic" or "hotseat", as addresses and saves spell them.
const char *house_name(House house);

// Shows the tab with this name, if there is one.
void app_show_tab(App *app, const char *name);

#endif
