// Everything that one window holds: both games, and which of them is in front.
#ifndef TTT_SESSION_APP_H
#define TTT_SESSION_APP_H

#include "session/session.h"

typedef enum { NO_DIALOG, OPEN_DIALOG, COPY_DIALOG } Dialog;

enum { NOTICE_BYTES = 256 };

typedef struct {
    Session sessions[HOUSES];
    House tab;
    bool sounds;
    bool away; // the browser holds the page frozen while another is shown, so no time passes
    bool unsaved_tab, unsaved_sounds;
    bool storage_fails; // and the player has been told
    char notice[NOTICE_BYTES];
    Dialog dialog;
    char dialog_problem[NOTICE_BYTES];
} App;

void app_init(App *app, Chance chance, double now_ms);
void app_advance(App *app, double now_ms);

// Milliseconds until time alone changes something that shows or plays on, or NO_DEADLINE.
int app_next_deadline(const App *app);

// "classic" or "hotseat", as addresses and saves spell them.
const char *house_name(House house);

// Follows an address's fragment: a tab's name, alone or with "/" and a record.
void app_follow(App *app, const char *fragment);

// Opens a pasted link or record in the tab that is shown.
void app_open_pasted(App *app, const char *pasted);

void app_tell(App *app, const char *notice);

// The job that is wanted most, with a ticket that is unique across both games and never 0.
// Returns false, with the ticket 0, if there is none.
bool app_job(const App *app, Job *job);
void app_answer(App *app, Answer *answer);

#endif
