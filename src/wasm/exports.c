#include "wasm/exports.h"

#include "session/keeping.h"
#include "view/page.h"
#include "view/scene.h"
#include "wasm/actions.h"

static App app;
static char action[32];
static Save scratch;
static Mail mail;
static char input[SAVE_BYTES];
static char output[PAGE_VIEW_BYTES];

char *export_action_buffer(void) {
    return action;
}

char *export_text_buffer(void) {
    return input;
}

int export_text_capacity(void) {
    return (int)sizeof input;
}

int export_name_characters(void) {
    return NAME_CHARACTERS;
}

int export_name_bytes(void) {
    return NAME_BYTES;
}

static double next_random(void *unused) {
    (void)unused;
    return host_random();
}

void export_init(void) {
    app_init(&app, (Chance){next_random, NULL}, host_now());
}

bool export_act(int first, int second) {
    app_advance(&app, host_now());
    return action_perform(&app, &(Action){action, input, first, second});
}

const char *export_view(void) {
    Text json = TEXT_OVER(output);
    page_write(&json, &app);
    return output;
}

const char *export_scene(int hovered, bool still) {
    Text json = TEXT_OVER(output);
    scene_write(&json, &app.sessions[HOT_SEAT], (SceneOptions){hovered, still, host_now()});
    return output;
}

void export_restore(void) {
    app_restore(&app, input, &scratch);
}

void export_merge_scores(void) {
    app_merge_scores(&app, input, &scratch);
}

const char *export_save(void) {
    Text text = TEXT_OVER(output);
    return app_save(&app, input, &scratch, &text) ? output : NULL;
}

void export_set_aside(void) {
    app_set_aside(&app, input, &scratch);
}

bool export_wants_saving(void) {
    return app_wants_saving(&app);
}

void export_saved(void) {
    app_saved(&app);
}

void export_storage_failed(void) {
    app_storage_failed(&app);
}

void export_leaving(void) {
    app_advance(&app, host_now());
    app_leaving(&app);
}

Mail *export_mail(void) {
    return &mail;
}

int export_mail_bytes(void) {
    return (int)sizeof mail;
}

void export_post_job(void) {
    app_job(&app, &mail.job);
}

void export_take_answer(void) {
    app_answer(&app, &mail.answer);
}
