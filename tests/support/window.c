#include "support/window.h"

#include "app/jobs/thinking.h"
#include "app/storage.h"

enum { WINDOWS = 4, DEVICES = 3, FIELDS_BYTES = 8192 };

struct World world;
static Window windows[WINDOWS];
static Storage storages[DEVICES];
static int window_count, device_count;
static uint64_t openings;

static void append(Items *items, const char *key, const char *fields) {
    assert_true(items->count < MAX_ITEMS);
    snprintf(items->at[items->count].key, ENTRY_KEY_BYTES, "%s", key);
    items->at[items->count++].fields = fields ? strdup(fields) : NULL;
}

static void remove_at(Items *items, int index) {
    free(items->at[index].fields);
    items->count--;
    memmove(&items->at[index], &items->at[index + 1],
            (size_t)(items->count - index) * sizeof items->at[0]);
}

static void clear(Items *items) {
    while (items->count > 0)
        remove_at(items, items->count - 1);
}

static int index_of(const Items *items, const char *key) {
    int index = items->count - 1;
    while (index >= 0 && !string_equal(items->at[index].key, key))
        index--;
    return index;
}

const char *stored(const Storage *storage, const char *key) {
    int index = index_of(&storage->items, key);
    return index < 0 ? NULL : storage->items.at[index].fields;
}

void put_in_storage(Storage *storage, const char *key, const char *fields) {
    int index = index_of(&storage->items, key);
    if (index >= 0)
        remove_at(&storage->items, index);
    if (fields)
        append(&storage->items, key, fields);
}

static void write_item(Window *writer, const char *key, const char *fields) {
    put_in_storage(writer->storage, key, fields);
    writer->storage->writes++;
    for (Window *other = windows; other < windows + window_count; other++)
        if (other != writer && other->open && other->storage == writer->storage)
            append(&other->events, key, fields);
}

static const char *entry(const Window *window, const char *key) {
    static char fields[FIELDS_BYTES];
    Text text = TEXT_OVER(fields);
    save_write_entry(&window->app.store, key, &text);
    assert_false(text.overflowed);
    return fields;
}

static void save_changes(Window *window) {
    App *app = &window->app;
    char key[ENTRY_KEY_BYTES];
    for (Text text; text = TEXT_OVER(key), storage_next_unsaved(app, &text);
         storage_saved(app, key)) {
        const char *before = stored(window->storage, key);
        if (before && *entry(window, key))
            storage_read_entry(app, key, before);
        const char *fields = entry(window, key);
        if (!*fields) {
            write_item(window, key, NULL);
        } else if (!before || !string_equal(before, fields)) {
            if (window->storage->full) {
                storage_failed(app);
                return;
            }
            write_item(window, key, fields);
        }
    }
}

Outcome try_to(Window *window, const char *action, const char *argument) {
    assert_true(window->open);
    app_advance(&window->app, world.now_ms);
    Outcome outcome = app_perform(&window->app, action, argument);
    save_changes(window);
    Text note = TEXT_OVER(window->note);
    storage_write_note(&window->app, &note);
    return outcome;
}

Outcome try_number(Window *window, const char *action, int number) {
    char digits[16];
    snprintf(digits, sizeof digits, "%d", number);
    return try_to(window, action, digits);
}

void act(Window *window, const char *action, const char *argument) {
    if (try_to(window, action, argument) != PERFORMED)
        fail_msg("\"%s\" was not performed", action);
}

void reopen(Window *window) {
    const Items *items = &window->storage->items;
    app_init(&window->app, world.parts, world.chance, scramble(++openings), world.now_ms);
    for (int i = 0; i < items->count; i++)
        storage_read_entry(&window->app, items->at[i].key, items->at[i].fields);
    storage_read_note(&window->app, window->note);
    storage_restore(&window->app, window->storage->version_1);
    window->open = true;
    act(window, "follow", "");
}

void crash(Window *window) {
    window->open = false;
    window->note[0] = '\0';
    clear(&window->events);
}

void close_window(Window *window) {
    act(window, "away", "true");
    crash(window);
}

void reload(Window *window) {
    act(window, "away", "true");
    clear(&window->events);
    reopen(window);
}

static Window *open_on(Storage *storage) {
    assert_true(window_count < WINDOWS);
    Window *window = &windows[window_count++];
    window->storage = storage;
    reopen(window);
    return window;
}

static Window *open_on_new_device(const char *version_1) {
    assert_true(device_count < DEVICES);
    Storage *storage = &storages[device_count++];
    clear(&storage->items);
    storage->version_1 = version_1;
    storage->full = false;
    storage->writes = 0;
    return open_on(storage);
}

Window *first_visit_after(const char *version_1) {
    for (; window_count > 0; window_count--)
        crash(&windows[window_count - 1]);
    device_count = 0;
    openings = 0;
    world = (struct World){.now_ms = 1.7e12, .chance = loaded_chance(&world.dice), .parts = &PARTS};
    return open_on_new_device(version_1);
}

Window *first_visit(void) {
    return first_visit_after("");
}

Window *another_window(const Window *beside) {
    return open_on(beside->storage);
}

Window *another_device(void) {
    return open_on_new_device("");
}

void hear_one(Window *window) {
    Items *events = &window->events;
    if (events->count == 0)
        return;
    if (events->at[0].fields)
        storage_read_entry(&window->app, events->at[0].key, events->at[0].fields);
    remove_at(events, 0);
    act(window, "tick", "");
}

void hear(Window *window) {
    while (window->events.count > 0)
        hear_one(window);
}

void play_all(Window *window, const char *moves) {
    for (; *moves; moves = next_word(moves)) {
        try_number(window, "place", square_named(&board_in(window)->rules, moves));
        assert_int_not_equal(shown_play(&window->app)->news.kind, MOVE_REFUSED);
    }
}

void play_both_sides(Window *window, const char *moves) {
    for (; *moves; moves = next_word(moves)) {
        int square = square_named(&board_in(window)->rules, moves);
        if (board_in(window)->turn == MARK_X) {
            try_number(window, "place", square);
        } else {
            turns_of(shown_play(&window->app))->computer_move = square;
            wait_ms(window, COMPUTER_PAUSE_MS);
        }
    }
}

void open_by_id(Window *window, GameId id) {
    char digits[TAB_NAME_BYTES];
    Text text = TEXT_OVER(digits);
    game_id_write(&text, id);
    act(window, "open-game", digits);
}

void wait_ms(Window *window, double duration_ms) {
    world.now_ms += duration_ms;
    act(window, "tick", "");
}

void finish_jobs(Window *window) {
    for (Job job; thinking_job(&window->app, &job);) {
        Answer answer;
        Engine *engine = test_engine(0);
        if (job.kind == JOB_MOVE && job.board.open > 25)
            job.time_ms /= 10;
        else if (job.work_ms > 0 && job.board.open > 25)
            job.work_ms /= 10;
        job_run(&job, engine, engine->budget.clock, &answer);
        thinking_accept(&window->app, &answer);
        act(window, "tick", "");
    }
}

const char *exported(const Window *window) {
    static char file[SAVE_FILE_BYTES];
    Text text = TEXT_OVER(file);
    save_write_file(&window->app.store, &text);
    assert_false(text.overflowed);
    return file;
}
