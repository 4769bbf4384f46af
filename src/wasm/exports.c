#include "wasm/exports.h"

#include "view/page.h"
#include "view/scene.h"
#include "wasm/actions.h"

static App app;
static char action[32];
static char input[1 << 18];
static char output[1 << 18];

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
    return action_perform(&app, action, input, first, second);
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
