// The game on a terminal: turns keys into actions, and redraws when the picture changes.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/jobs/thinking.h"
#include "base/numbers.h"
#include "base/unicode.h"
#include "cli/play/entry.h"
#include "cli/play/farewell.h"
#include "cli/play/modes.h"
#include "cli/play/screen.h"
#include "cli/play/terminal.h"
#include "cli/report.h"
#include "notation/squares.h"
#include "system/clock.h"
#include "view/variants/variants.h"

enum { POLL_WHILE_THINKING_MS = 15, HABIT_MS = 1500, BACKSPACE = 8, DELETE = 127, CONTROL_L = 12 };

typedef struct {
    App *app;
    Screen screen;
    char shown[SCREEN_BYTES];
    bool leaving;
    char acted_on;     // the key that last acted at once, until an Enter, an arrow or a pause
    int ticket;        // of the job that is running
    uint64_t position; // the hash of the board that the cursor last followed
    double polled_ms, pressed_ms;
} Console;

static void perform(Console *console, const char *entry) {
    Text problem = TEXT_OVER(console->screen.problem);
    console->leaving = entry_perform(console->app, entry, &problem) == ENTRY_QUIT;
    console->screen.typed[0] = '\0';
}

static void move_cursor(Screen *screen, const Rules *rules, int key) {
    int x = screen->cursor % rules->width + (key == KEY_RIGHT) - (key == KEY_LEFT);
    int y = screen->cursor / rules->width + (key == KEY_DOWN) - (key == KEY_UP);
    x = key == KEY_HOME ? 0 : key == KEY_END ? rules->width : x;
    screen->cursor = clamp(y, 0, rules->height - 1) * rules->width + clamp(x, 0, rules->width - 1);
    screen->typed[0] = '\0';
}

// A digit on 3 x 3, and the keys that name no column and lose no game, act at once.
static void type_character(Console *console, char character) {
    Screen *screen = &console->screen;
    const Rules *rules = &shown_play(console->app)->board.rules;
    size_t length = strlen(screen->typed);
    if (length + 1 == sizeof screen->typed)
        return;
    screen->typed[length] = character;
    screen->typed[length + 1] = '\0';
    int square = square_parse(rules, screen->typed);
    if (square != NO_SQUARE)
        screen->cursor = square;
    if (length > 0 || (square == NO_SQUARE && !strchr("?upq", character)))
        return;
    console->acted_on = character;
    perform(console, screen->typed);
}

// After a key that has acted, an Enter is only habit, as is the rest of that key's word.
static void press_enter(Console *console) {
    Screen *screen = &console->screen;
    char word[sizeof screen->typed + 1];
    snprintf(word, sizeof word, "%c%s", console->acted_on, screen->typed);
    if (console->acted_on &&
        (!screen->typed[0] || strcmp(word, "undo") == 0 || strcmp(word, "playagain") == 0))
        screen->typed[0] = '\0';
    else
        perform(console,
                screen->typed[0]
                    ? screen->typed
                    : square_name(&shown_play(console->app)->board.rules, screen->cursor).text);
}

static void press(Console *console, int key) {
    Screen *screen = &console->screen;
    size_t length = strlen(screen->typed);
    bool enter = key == '\r' || key == '\n' || (key == ' ' && length == 0);
    if (!enter)
        screen->problem[0] = '\0';
    if (key == KEY_CLOSED)
        console->leaving = true;
    else if (key >= KEY_UP)
        move_cursor(screen, &shown_play(console->app)->board.rules, key);
    else if (enter)
        press_enter(console);
    else if ((key == BACKSPACE || key == DELETE) && length > 0)
        screen->typed[length - 1] = '\0';
    else if (key > ' ' && key < DELETE)
        type_character(console, (char)ascii_lower(key));
    if (enter || key >= KEY_UP)
        console->acted_on = '\0';
}

// When a move leaves just one small board in play, the cursor goes there.
static void follow_play(Console *console) {
    const Board *board = &shown_play(console->app)->board;
    if (console->position == board_hash(board))
        return;
    console->position = board_hash(board);
    Region regions[MAX_REGIONS];
    int in_play = 0, centre = NO_SQUARE;
    for (int i = 0, count = regions_of(board, regions); i < count; i++)
        if (regions[i].in_play) {
            in_play++;
            centre = regions[i].centre;
        }
    if (in_play == 1 && !console->screen.typed[0])
        console->screen.cursor = centre;
}

static void draw(Console *console) {
    char buffer[SCREEN_BYTES];
    Text frame = TEXT_OVER(buffer);
    terminal_size(&console->screen.columns, &console->screen.rows);
    screen_draw(&frame, &console->screen, console->app);
    if (strcmp(buffer, console->shown) == 0)
        return;
    printf("%s%s", console->shown[0] ? "" : "\033[2J", buffer);
    flush_output();
    memcpy(console->shown, buffer, frame.length + 1);
}

static void handle_one_event(Console *console, int timeout_ms) {
    follow_play(console);
    draw(console);
    farewell_prepare(console->app, true);
    bool disturbed;
    int key = terminal_read_key(timeout_ms, &disturbed), news_number = console->app->news_number;
    if (disturbed || key == CONTROL_L)
        console->shown[0] = '\0';
    app_advance(console->app, system_whole_ms());
    if (console->app->news_number != news_number)
        console->screen.problem[0] = '\0';
    if (key == NO_KEY)
        return;
    if (console->app->now_ms - console->pressed_ms > HABIT_MS)
        console->acted_on = '\0';
    console->pressed_ms = console->app->now_ms;
    press(console, key);
}

// The search reads its clock often, which is the moment to serve the keyboard. A job that is no
// longer wanted is told that its time is up.
static double clock_while_thinking(void *context) {
    Console *console = context;
    double now_ms = system_now_ms();
    if (!console->leaving && now_ms - console->polled_ms >= POLL_WHILE_THINKING_MS) {
        console->polled_ms = now_ms;
        handle_one_event(console, 0);
    }
    return console->leaving || console->ticket != thinking_ticket(console->app) ? NO_TIME_LIMIT
                                                                                : now_ms;
}

void play_full_screen(App *app, Engine *engine) {
    const Rules *rules = &shown_play(app)->board.rules;
    const char *no_colour = getenv("NO_COLOR");
    Console console = {
        .app = app, .screen = {.colour = !no_colour || !*no_colour, .cursor = rules_centre(rules)}};
    terminal_enter();
    while (!console.leaving) {
        Job job;
        Answer answer;
        if (thinking_job(app, &job)) {
            console.ticket = job.ticket;
            job_run(&job, engine, (Clock){clock_while_thinking, &console}, &answer);
            thinking_accept(app, &answer);
        } else {
            handle_one_event(&console, app_next_deadline(app));
        }
    }
    terminal_leave();
}
