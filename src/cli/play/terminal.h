// Takes over the terminal, and gives it back as it was: on return, on exit, on a fatal signal,
// and for as long as the program is suspended.
#ifndef TTT_CLI_PLAY_TERMINAL_H
#define TTT_CLI_PLAY_TERMINAL_H

#include <stdbool.h>

// Other keys are their bytes.
enum {
    NO_KEY = -1,
    KEY_UP = 256,
    KEY_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_HOME,
    KEY_END,
    KEY_ESCAPE,
    KEY_CLOSED
};

// Whether input and output are a terminal that can move its cursor.
bool terminal_is_capable(void);

void terminal_enter(void);
void terminal_leave(void);

// Waits for a key, for at most this long if that is not negative. A resize or a return from
// suspension also ends the wait, with NO_KEY, and sets `disturbed`.
int terminal_read_key(int timeout_ms, bool *disturbed);

void terminal_size(int *columns, int *rows);

#endif
