#include "app/actions.h"

enum { MAX_NUMBER = 9999 };

const Action *app_action(const App *app, int index) {
    for (const Action *const *table = app->parts->actions; *table; table++)
        for (const Action *action = *table; action->name; action++)
            if (index-- == 0)
                return action;
    return NULL;
}

static const Action *find(const App *app, const char *name, bool must_apply) {
    for (const Action *const *table = app->parts->actions; *table; table++)
        for (const Action *action = *table; action->name; action++)
            if (string_equal(action->name, name) &&
                (!must_apply || !action->applies || action->applies(shown_play(app))))
                return action;
    return NULL;
}

const Action *app_applicable_action(const App *app, const char *name) {
    return find(app, name, true);
}

Outcome app_perform(App *app, const char *name, const char *argument) {
    const Action *action = app_applicable_action(app, name);
    if (!action)
        return find(app, name, false) ? DOES_NOT_APPLY : NO_SUCH_ACTION;
    bool flag = string_equal(argument, "true");
    int number = 0;
    if ((action->with_flag && !flag && !string_equal(argument, "false")) ||
        (action->with_number && !number_parse(argument, MAX_NUMBER, &number)))
        return BAD_ARGUMENT;

    if (!action->keeps_notice)
        app->notice = (Notice){0};
    if (action->with_flag)
        action->with_flag(playing(app), flag);
    else if (action->with_number)
        action->with_number(playing(app), number);
    else if (action->with_text)
        action->with_text(playing(app), argument);
    else
        action->plain(playing(app));
    app_settle(app);
    return PERFORMED;
}
