// Playing a friend by links, and what follows when the host has passed a link on: by the system's
// share sheet, by the clipboard, or by neither, so that it must be copied by hand.
#include "play/game/game.h"
#include "play/game/starting.h"

static void passed_on(Play *play, Dialog dialog, Message words) {
    if (holds_games(play))
        turns_mark_sent(play);
    play->app->dialog = dialog;
    app_tell(play->app, words);
}

static Message warning(const Play *play) {
    return play->app->local_address ? SENTENCE("notice.local-link") : NO_MESSAGE;
}

static void link_was_shared(Play *play) {
    passed_on(play, NO_DIALOG, warning(play));
}

static void link_was_copied(Play *play) {
    passed_on(
        play, NO_DIALOG,
        SENTENCE(play->app->local_address ? "notice.local-link-copied" : "notice.link-copied"));
}

static void link_needs_copying(Play *play) {
    passed_on(play, COPY_DIALOG, warning(play));
}

static void invite_friend(Play *play) {
    start_with_friend(play);
    play->app->dialog = NO_DIALOG;
    app_tell(play->app, warning(play));
}

const Action SHARING_ACTIONS[] = {
    {"play-friend", .plain = invite_friend, .applies = holds_games},
    {"link-shared", .plain = link_was_shared},
    {"link-copied", .plain = link_was_copied},
    {"link-needs-copying", .plain = link_needs_copying},
    {0},
};
