#include "wasm/exports.h"

#include "app/actions.h"
#include "app/jobs/thinking.h"
#include "app/storage.h"
#include "store/save.h"
#include "view/page.h"
#include "view/parts.h"
#include "view/scene.h"
#include "words/language.h"
#include "words/words.h"

static App app;
static Mail mail;
static Language translation;
static const Language *spoken;
static char name[ENTRY_KEY_BYTES];
// No call needs its input once it writes output, so the two share a buffer.
static char buffer[SAVE_FILE_BYTES];

char *export_name_buffer(void) {
    return name;
}

int export_name_capacity(void) {
    return (int)sizeof name;
}

char *export_text_buffer(void) {
    return buffer;
}

int export_text_capacity(void) {
    return (int)sizeof buffer;
}

static double next_random(void *unused) {
    (void)unused;
    return host_random();
}

void export_init(uint32_t high, uint32_t low) {
    app_init(&app, &PARTS, (Chance){next_random, NULL}, (uint64_t)high << 32 | low, host_now());
    app.zone_minutes = host_zone;
}

bool export_act(void) {
    app_advance(&app, host_now());
    return app_perform(&app, name, buffer) <= DOES_NOT_APPLY;
}

void export_speak(void) {
    spoken = language_read(&translation, buffer) ? &translation : NULL;
}

static Text spoken_text(void) {
    Text text = TEXT_OVER(buffer);
    text.language = spoken;
    return text;
}

// Text that was cut is never passed off as whole.
static const char *whole(const Text *text) {
    return text->overflowed ? NULL : text->bytes;
}

const char *export_view(void) {
    Text json = spoken_text();
    view_page(&json, &app);
    return whole(&json);
}

const char *export_scene(int hovered, bool still) {
    Text json = spoken_text();
    view_scene(&json, shown_play(&app), (SceneOptions){hovered, still, host_now() - app.now_ms});
    return whole(&json);
}

const char *export_constants(void) {
    Text json = TEXT_OVER(buffer);
    view_constants(&json);
    return whole(&json);
}

const char *export_words(void) {
    Text text = spoken_text();
    words_add(&text, SENTENCE(name));
    return whole(&text);
}

void export_read_entry(void) {
    storage_read_entry(&app, name, buffer);
}

const char *export_note(void) {
    Text note = TEXT_OVER(buffer);
    storage_write_note(&app, &note);
    return whole(&note);
}

void export_read_note(void) {
    storage_read_note(&app, buffer);
}

void export_restore(void) {
    storage_restore(&app, buffer);
}

const char *export_unsaved_key(void) {
    Text key = TEXT_OVER(buffer);
    storage_next_unsaved(&app, &key);
    return whole(&key);
}

const char *export_entry(void) {
    Text fields = TEXT_OVER(buffer);
    save_write_entry(&app.store, name, &fields);
    return whole(&fields);
}

void export_saved(void) {
    storage_saved(&app, name);
}

void export_storage_failed(void) {
    storage_failed(&app);
}

const char *export_file(void) {
    Text file = TEXT_OVER(buffer);
    save_write_file(&app.store, &file);
    return whole(&file);
}

Mail *export_mail(void) {
    return &mail;
}

int export_mail_bytes(void) {
    return (int)sizeof mail;
}

void export_post_job(void) {
    thinking_job(&app, &mail.job);
}

void export_take_answer(void) {
    thinking_accept(&app, &mail.answer);
}
