// The saved state of the page, as text. docs/formats.md defines it.
#ifndef TTT_SESSION_SAVE_H
#define TTT_SESSION_SAVE_H

#include "session/session.h"

// The most that a save can take: every list full, and every name and game at its longest.
enum { SAVE_VERSION = 1, SAVE_BYTES = 448 << 10 };

typedef struct {
    House tab;
    bool sounds;
    Sitting sittings[HOUSES];
    Score scores[HOUSES];
} Save;

typedef enum { SAVE_READ, SAVE_ABSENT, SAVE_DAMAGED, SAVE_NEWER } SaveStatus;

// Unless the status is SAVE_READ, `save` is not usable.
SaveStatus save_parse(const char *text, Save *save);

// Does not change the save: it shares its code with reading, which does.
void save_write(Text *text, Save *save);

#endif
