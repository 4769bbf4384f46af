// Everything that a player can ask for, by name: in the page's markup, and in the terminal.
#ifndef TTT_APP_ACTIONS_H
#define TTT_APP_ACTIONS_H

#include "app/app.h"

extern const char *const DIALOG_NAMES[DIALOGS];

// An action has one of the first four functions, by the type of its argument.
typedef struct {
    const char *name;
    void (*plain)(App *app);
    void (*with_flag)(App *app, bool flag);
    void (*with_number)(App *app, int number);
    void (*with_text)(App *app, const char *text);
    bool (*applies)(const App *app); // NULL if it always does
    bool keeps_notice;               // it is no sign that the notice has been seen
} Action;

extern const Action ACTIONS[];
extern const int ACTION_COUNT;

typedef enum { PERFORMED, DOES_NOT_APPLY, BAD_ARGUMENT, NO_SUCH_ACTION } Outcome;

// The argument comes as text: "true" or "false" for a flag, and decimal digits for a number.
Outcome app_perform(App *app, const char *name, const char *argument);

#endif
