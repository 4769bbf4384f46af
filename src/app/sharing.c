#include "app/sharing.h"

#include "app/starting.h"

static void passed_on(App *app, Dialog dialog, Message words) {
    play_mark_sent(playing(app));
    app->dialog = dialog;
    app_tell(app, words);
}

static Message warning(const App *app) {
    return app->local_address ? SENTENCE("notice.local-link") : NO_MESSAGE;
}

void link_was_shared(App *app) {
    passed_on(app, NO_DIALOG, warning(app));
}

void link_was_copied(App *app) {
    passed_on(app, NO_DIALOG,
              app->local_address ? SENTENCE("notice.local-link-copied")
                                 : SENTENCE("notice.link-copied"));
}

void link_needs_copying(App *app) {
    passed_on(app, COPY_DIALOG, warning(app));
}

void invite_friend(App *app) {
    start_with_friend(app);
    app->dialog = NO_DIALOG;
    app_tell(app, warning(app));
}
