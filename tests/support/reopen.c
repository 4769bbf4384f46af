#include "support/reopen.h"

#include <stdlib.h>
#include <string.h>

#include "notation/position.h"
#include "notation/record_text.h"
#include "session/history.h"
#include "session/keeping.h"
#include "session/thinking.h"
#include "view/page.h"
#include "view/scene.h"

static App app;
static Save scratch;

static void require(bool holds) {
    if (!holds)
        abort();
}

static void fresh_app(void) {
    static Random random;
    random = (Random){1};
    app_init(&app, random_as_chance(&random), 0);
}

static void draw(void) {
    static char output[PAGE_VIEW_BYTES];
    Text json = TEXT_OVER(output);
    page_write(&json, &app);
    scene_write(&json, &app.sessions[HOT_SEAT], (SceneOptions){0});
    require(!json.overflowed);
}

static void save_into(char saved[SAVE_BYTES]) {
    Text text = text_over(saved, SAVE_BYTES);
    require(app_save(&app, "", &scratch, &text) && !text.overflowed);
}

static void draw_and_save(void) {
    static char first[SAVE_BYTES], second[SAVE_BYTES];
    save_into(first);
    for (app.tab = 0; app.tab < HOUSES; app.tab++) {
        Session *session = &app.sessions[app.tab];
        draw();
        session_review(session, session->score.recent_count ? &session->score.recent[0]
                                                            : &session->sitting.finished);
        draw();
        session_try_again(session);
        session_undo(session);
        session_advance(session, RESULT_SHOWN_MS);
        session_bring_back(session);
    }
    require(save_parse(first, &scratch) == SAVE_READ);
    Text text = TEXT_OVER(second);
    save_write(&text, &scratch);
    require(strcmp(first, second) == 0);
}

bool reopen_record(const char *input) {
    char written[RECORD_BYTES];
    Message problem = NO_MESSAGE;
    Text text = TEXT_OVER(written);
    Record game, again;
    if (!record_parse(input, &game, &problem)) {
        require(problem.id);
        return false;
    }
    record_write(&text, &game, game.count);
    require(record_parse(written, &again, &problem) && rules_equal(&game.rules, &again.rules));
    require(game.first == again.first && game.count == again.count &&
            memcmp(game.moves, again.moves, MAX_SQUARES) == 0);
    fresh_app();
    for (House house = 0; house < HOUSES; house++)
        session_open(&app.sessions[house], &game, false);
    draw_and_save();
    return true;
}

bool reopen_save(const char *input) {
    if (save_parse(input, &scratch) != SAVE_READ)
        return false;
    fresh_app();
    app_restore(&app, input, &scratch);
    draw_and_save();
    return true;
}

bool reopen_position(const char *input) {
    char written[POSITION_BYTES];
    Message problem = NO_MESSAGE;
    Text text = TEXT_OVER(written);
    Record game, again;
    if (!position_parse(input, (Conventions){0}, &game, &problem)) {
        require(problem.id);
        return false;
    }
    Board board;
    record_board(&game, 0, &board);
    position_write(&text, &board);
    require(position_parse(written, (Conventions){0}, &again, &problem));
    require(records_agree(&game, &again, 0));
    return true;
}
