// Everything that a player can ask for, by name: in the page's markup, and in the terminal.
#ifndef TTT_APP_ACTIONS_H
#define TTT_APP_ACTIONS_H

#include "app/app.h"

// An action has one of the first four functions, by the type of its argument. It acts on the tab
// that is shown. A table of actions ends with an empty row.
typedef struct Action {
    const char *name;
    void (*plain)(Play *play);
    void (*with_flag)(Play *play, bool flag);
    void (*with_number)(Play *play, int number);
    void (*with_text)(Play *play, const char *text);
    bool (*applies)(const Play *play); // NULL if it always does
    bool keeps_notice;                 // any other action clears App.notice before it runs
} Action;

// The row with this index, through all of the app's tables; or NULL past the last.
const Action *app_action(const App *app, int index);

// Activities may share a name, such as "hint". This is the first row with it that applies, or NULL.
const Action *app_applicable_action(const App *app, const char *name);

typedef enum { PERFORMED, DOES_NOT_APPLY, BAD_ARGUMENT, NO_SUCH_ACTION } Outcome;

// The argument comes as text: "true" or "false" for a flag, and decimal digits for a number.
Outcome app_perform(App *app, const char *name, const char *argument);

#endif
