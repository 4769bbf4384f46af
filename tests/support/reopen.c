#include "support/reopen.h"

#include <string.h>

#include "app/actions.h"
#include "app/storage.h"
#include "base/numbers.h"
#include "notation/position.h"
#include "notation/record_text.h"
#include "play/game/turns.h"
#include "play/live/protocol.h"
#include "store/entries.h"
#include "store/save.h"
#include "store/version_1.h"
#include "support/require.h"
#include "view/page.h"
#include "view/parts.h"
#include "view/scene.h"

enum { OUTPUT_BYTES = 1 << 20, GAMES_TRIED = 3 };

static App app;

static void fresh_app(void) {
    static Random random;
    random = (Random){1};
    app_init(&app, &PARTS, random_as_chance(&random), 1, 1.7e12);
}

static void show(void) {
    static char output[OUTPUT_BYTES];
    Text json = TEXT_OVER(output);
    view_page(&json, &app);
    view_scene(&json, shown_play(&app), (SceneOptions){0});
    REQUIRE(!json.overflowed);
}

static void export_into(char file[OUTPUT_BYTES], const Store *store) {
    Text text = text_over(file, OUTPUT_BYTES);
    save_write_file(store, &text);
    REQUIRE(!text.overflowed);
}

static void require_export_to_reopen(void) {
    static char first[OUTPUT_BYTES], second[OUTPUT_BYTES];
    static Store copy;
    export_into(first, &app.store);
    store_init(&copy);
    for (int times = 0; times < 2; times++) {
        REQUIRE(import_file(&copy, first, 1).status == FILE_READ);
        export_into(second, &copy);
        REQUIRE(strcmp(first, second) == 0);
    }
}

static void use_and_export(void) {
    static const char *const ACTIONS_TRIED[][2] = {
        {"try-again", ""}, {"undo", ""}, {"redo", ""}, {"place", "0"}, {"link-copied", ""}};
    app_perform(&app, "dialog", "games");
    show();
    for (int i = 0; i < lesser(app.store.games.count, GAMES_TRIED); i++) {
        char id[TAB_NAME_BYTES];
        Text digits = TEXT_OVER(id);
        game_id_write(&digits, app.store.games.games[i].id);
        app_perform(&app, "open-game", id);
        show();
        for (int j = 0; j < COUNT_OF(ACTIONS_TRIED); j++)
            app_perform(&app, ACTIONS_TRIED[j][0], ACTIONS_TRIED[j][1]);
        app_advance(&app, app.now_ms + 5000);
        show();
    }
    require_export_to_reopen();
}

bool reopen_entry(const char *input) {
    char key[ENTRY_KEY_BYTES];
    if (!cell_scan(&input, key, sizeof key) || !string_skip(&input, "\t"))
        return false;
    fresh_app();
    storage_read_entry(&app, key, input);
    if (app.found_damage)
        return false;
    storage_restore(&app, "");
    use_and_export();
    return true;
}

bool reopen_file(const char *input) {
    fresh_app();
    FileStatus status = import_file(&app.store, input, app_stamp(&app)).status;
    int count = app.store.games.count;
    REQUIRE(import_file(&app.store, input, app_stamp(&app)).games == 0);
    REQUIRE(app.store.games.count == count);
    storage_restore(&app, "");
    use_and_export();
    return status == FILE_READ;
}

bool reopen_version_1(const char *input) {
    fresh_app();
    const Store *store = &app.store;
    if (!version_1_read_own(&app.store, input)) {
        REQUIRE(store->games.count + store->setting_count + store->games.totals.index.count == 0);
        return false;
    }
    int count = store->games.count + store->games.totals.index.count;
    REQUIRE(version_1_read_own(&app.store, input));
    REQUIRE(store->games.count + store->games.totals.index.count == count);
    storage_restore(&app, input);
    use_and_export();
    return true;
}

bool reopen_record(const char *input) {
    char written[RECORD_BYTES];
    Message problem = NO_MESSAGE;
    Text text = TEXT_OVER(written);
    Record game, again;
    if (!record_parse(input, &game, &problem)) {
        REQUIRE(problem.id);
        return false;
    }
    record_write(&text, &game, game.count);
    REQUIRE(record_parse(written, &again, &problem) && rules_equal(&game.rules, &again.rules));
    REQUIRE(game.first == again.first && game.count == again.count &&
            memcmp(game.moves, again.moves, MAX_SQUARES) == 0);
    fresh_app();
    app_perform(&app, "open-pasted", written);
    REQUIRE(records_agree(&game, &game_of(shown_play(&app))->record, game.count));
    use_and_export();
    return true;
}

static void require_game_to_reopen(Game game) {
    char entry[2 * LIVE_MESSAGE_BYTES];
    Text text = TEXT_OVER(entry);
    game.changed = 1;
    game_fields(&(Fields){.output = &text}, &game);
    Game again = {0};
    Fields fields = {.input = entry};
    game_fields(&fields, &again);
    REQUIRE(!text.overflowed && !fields.damaged && games_stand_alike(&game, &again));
}

bool reopen_message(const char *input) {
    LiveMessage message, again;
    if (message_read(input, &message) != MESSAGE_READ)
        return false;
    for (Role role = HOST; role < ROLES; role++) {
        Room room = message.room;
        room.role = role == WATCHER ? GUEST : role;
        room.round = role != WATCHER;
        room.takebacks = 0;
        if (role == WATCHER || !room.parties[role].id)
            room.parties[room.role].id = 1;
        Game game = live_game("classic", &message.record.rules, &room);
        live_take_message(&game, &message);
        require_game_to_reopen(game);
        if (game.room.role == WATCHER)
            continue;
        char answer[LIVE_MESSAGE_BYTES];
        Text text = TEXT_OVER(answer);
        message_write(&text, &game, message.pulse);
        REQUIRE(!text.overflowed);
        REQUIRE(message_read(answer, &again) != MESSAGE_READ || again.record.count == game.played);
    }
    return true;
}

bool reopen_position(const char *input) {
    char written[POSITION_BYTES];
    Message problem = NO_MESSAGE;
    Text text = TEXT_OVER(written);
    Record game, again;
    if (!position_parse(input, (Conventions){0}, &game, &problem)) {
        REQUIRE(problem.id);
        return false;
    }
    Board board;
    record_board(&game, 0, &board);
    position_write(&text, &board);
    REQUIRE(position_parse(written, (Conventions){0}, &again, &problem));
    REQUIRE(records_agree(&game, &again, 0));
    return true;
}
