#include "app/window.h"

#include "app/storage.h"
#include "base/unicode.h"
#include "notation/paste/reader.h"
#include "notation/squares.h"
#include "store/fields.h"

const char *const DIALOG_NAMES[DIALOGS] = {"",     "more", "boards",    "games",  "open",
                                           "copy", "sent", "from-here", "friend", "learn"};

static void place(Play *play, int square) {
    play_choose_square(play, square, false);
}

static void aim_or_place(Play *play, int square) {
    // The notice stays for the first tap: if it went, the board could move before the second.
    if (square == play->aimed)
        play->app->notice = (Notice){0};
    play_choose_square(play, square, true);
}

static void place_by_digit(Play *play, int digit) {
    int square = square_of_digit(&play->board.rules, digit);
    if (square != NO_SQUARE)
        place(play, square);
}

static void open_pasted(Play *play, const char *pasted) {
    App *app = play->app;
    Link link;
    RoomCode code;
    Message remark, about_code;
    bool is_invitation = invitation_is_link(pasted);
    bool is_game = !is_invitation &&
                   read_game(pasted, (ReadingDefaults){.rules = play->board.rules}, &link, &remark);
    if (!is_game && !invitation_read(pasted, &code, &about_code)) {
        app_tell(app, SENTENCE("notice.cannot-open"));
        app->notice.cause = is_invitation ? about_code : remark;
        return;
    }
    app->dialog = NO_DIALOG;
    if (!is_game) {
        play = app_show_tab_for_game(app, "");
        play->tab->activity->open_room(play, &code);
        return;
    }
    int named = app_find_tab(app, link.tab);
    play = named >= 0 && app->parts->tabs[named].activity->open_link
               ? app_show_tab(app, named)
               : app_show_tab_for_game(app, "");
    play->tab->activity->open_link(play, &link);
    if (remark.id)
        app_tell(app, remark);
}

// Other fragments, such as "top", are not meant for the game.
static bool looks_like_link(const char *fragment) {
    for (const char *at = fragment; *at; at++)
        if (*at == '/' || *at == '%' ||
            (ascii_lower(at[0]) == 't' && ascii_lower(at[1]) == 't' && ascii_lower(at[2]) == 't'))
            return true;
    return false;
}

// An address's fragment is a tab's name, a link's game, or both.
static void open_fragment(Play *play, const char *fragment) {
    if (looks_like_link(fragment)) {
        play->app->notice = (Notice){0};
        open_pasted(play, fragment);
        return;
    }
    char name[TAB_NAME_BYTES];
    Text text = TEXT_OVER(name);
    for (int letter; (letter = ascii_lower(*fragment++)) >= 'a' && letter <= 'z';)
        text_add_char(&text, (char)letter);
    int index = app_find_tab(play->app, name);
    if (index >= 0)
        app_show_tab(play->app, index);
}

static void show_dialog(Play *play, const char *name) {
    App *app = play->app;
    app->dialog = word_index(name, DIALOG_NAMES, DIALOGS) % DIALOGS;
    app->games_listed = GAMES_AT_A_TIME;
    // The language is chosen in More. An error stays there, so that it can be read in another.
    if (!app->notice.cause.id || app->dialog != MORE_DIALOG)
        app->notice = (Notice){0};
}

// A notice shown in a dialog goes with it, except for the news that a game was put away.
static void close_dialog(Play *play) {
    if (play->app->dialog != NO_DIALOG)
        app_tell(play->app, NO_MESSAGE);
    play->app->dialog = NO_DIALOG;
}

static void switch_sounds(Play *play, bool on) {
    store_set(&play->app->store, SETTING_SOUNDS, on ? SETTING_ON : "", app_stamp(play->app));
}

static void choose_language(Play *play, const char *tag) {
    store_set(&play->app->store, SETTING_LANGUAGE, tag, app_stamp(play->app));
}

static void import(Play *play, const char *file) {
    storage_import(play->app, file);
}

static void import_failed(Play *play) {
    app_tell(play->app, SENTENCE("notice.import-unread"));
}

static void set_local_address(Play *play, bool local) {
    play->app->local_address = local;
}

static void let_time_pass(Play *play) {
    (void)play;
}

const Action WINDOW_ACTIONS[] = {
    {"place", .with_number = place},
    {"aim", .with_number = aim_or_place, .keeps_notice = true},
    {"digit", .with_number = place_by_digit},
    {"go-back", .plain = play_pop, .applies = play_is_aside},
    {"open-pasted", .with_text = open_pasted},
    {"tab", .with_text = open_fragment},
    {"follow", .with_text = open_fragment, .keeps_notice = true},
    {"dialog", .with_text = show_dialog, .keeps_notice = true},
    {"close-dialog", .plain = close_dialog, .keeps_notice = true},
    {"sounds", .with_flag = switch_sounds},
    {"language", .with_text = choose_language, .keeps_notice = true},
    {"import", .with_text = import},
    {"import-failed", .plain = import_failed},
    {"local-address", .with_flag = set_local_address, .keeps_notice = true},
    {"tick", .plain = let_time_pass, .keeps_notice = true},
    {0},
};
