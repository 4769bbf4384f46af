// A relay with one room, and each window's stream to it, as web/live runs them. Messages wait until
// a test delivers them. The live game is in the first tab.
#ifndef TTT_SUPPORT_RELAY_H
#define TTT_SUPPORT_RELAY_H

#include "play/live/live.h"
#include "support/window.h"

// Forgets all that it holds, and every stream.
void relay_reset(void);

// While it is down, every stream and attempt fails. It comes back knowing nothing.
void relay_set_down(bool down);

// Does for the window what the script does after an action: opens a stream, and posts what is new.
void relay_serve(Window *window);

// The messages that are on their way to a window. One can be taken out of turn, and kept to come
// again.
int relay_waiting(const Window *window);
void relay_deliver(Window *window, int index, bool keep);
void relay_lose(const Window *window, int index);

// Serves and delivers, in order, until nothing more is said.
void relay_flush(void);

// Lets time pass for every window that has been served, waking each when it asks.
void relay_wait(int duration_ms);

// As if it had come from the relay.
void relay_inject(Window *window, const char *message);

// What the window would post now. Valid until the next call.
const char *relay_message_of(const Window *window);

// Loads the site's page, which may use a relay, and opens this fragment.
void open_site(Window *window, const char *fragment);

#endif
