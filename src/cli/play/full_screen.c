// The game on a terminal: turns keys into actions, and redraws when the picture changes.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/unicode.h"
#include "cli/play/entry.h"
#include "cli/play/modes.h"
#include "cli/play/screen.h"
#include "cli/play/terminal.h"
#include "cli/report.h"
#include "notation/squares.h"
#include "session/thinking.h"
#include "system/clock.h"

enum { POLL_WHILE_THINKING_MS = 15, HABIT_MS = 1500, BACKSPACE = 8, DELETE = 127, CONTROL_L = 12 };

typedef struct {
    Session *session;
    Screen screen;
    char shown[SCREEN_BYTES];
    bool leaving;
    char acted_on; // the key that last acted at once, until an Enter, an arrow or a pause
    int ticket;    // of the job that is running
    double polled_ms, pressed_ms;
} Player;

static void perform(Player *player, const char *entry) {
    Text problem = TEXT_OVER(player->screen.problem);
    player->leaving = entry_perform(player->session, entry, &problem) == ENTRY_QUIT;
    player->screen.typed[0] = '\0';
}

static void move_cursor(Screen *screen, const Rules *rules, int key) {
    int x = screen->cursor % rules->width + (key == KEY_RIGHT) - (key == KEY_LEFT);
    int y = screen->cursor / rules->width + (key == KEY_DOWN) - (key == KEY_UP);
    x = key == KEY_HOME ? 0 : key == KEY_END ? rules->width : x;
    screen->cursor = clamp(y, 0, rules->height - 1) * rules->width + clamp(x, 0, rules->width - 1);
    screen->typed[0] = '\0';
}

// A digit on 3 x 3, and the keys that name no column and lose no game, act at once.
static void type_character(Player *player, char character) {
    Screen *screen = &player->screen;
    const Rules *rules = &player->session->board.rules;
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
    player->acted_on = character;
    perform(player, screen->typed);
}

// After a key that has acted, an Enter is only habit, as is the rest of that key's word.
static void press_enter(Player *player) {
    Screen *screen = &player->screen;
    char word[sizeof screen->typed + 1];
    snprintf(word, sizeof word, "%c%s", player->acted_on, screen->typed);
    if (player->acted_on &&
        (!screen->typed[0] || strcmp(word, "undo") == 0 || strcmp(word, "playagain") == 0))
        screen->typed[0] = '\0';
    else
        perform(player, screen->typed[0]
                            ? screen->typed
                            : square_name(&player->session->board.rules, screen->cursor).text);
}

static void press(Player *player, int key) {
    Screen *screen = &player->screen;
    size_t length = strlen(screen->typed);
    bool enter = key == '\r' || key == '\n' || (key == ' ' && length == 0);
    if (!enter)
        screen->problem[0] = '\0';
    if (key == KEY_CLOSED)
        player->leaving = true;
    else if (key >= KEY_UP)
        move_cursor(screen, &player->session->board.rules, key);
    else if (enter)
        press_enter(player);
    else if ((key == BACKSPACE || key == DELETE) && length > 0)
        screen->typed[length - 1] = '\0';
    else if (key > ' ' && key < DELETE)
        type_character(player, (char)ascii_lower(key));
    if (enter || key >= KEY_UP)
        player->acted_on = '\0';
}

static void draw(Player *player) {
    char buffer[SCREEN_BYTES];
    Text frame = TEXT_OVER(buffer);
    terminal_size(&player->screen.columns, &player->screen.rows);
    screen_draw(&frame, &player->screen, player->session);
    if (strcmp(buffer, player->shown) == 0)
        return;
    printf("%s%s", player->shown[0] ? "" : "\033[2J", buffer);
    flush_output();
    memcpy(player->shown, buffer, frame.length + 1);
}

static void handle_one_event(Player *player, int timeout_ms) {
    draw(player);
    bool disturbed;
    int key = terminal_read_key(timeout_ms, &disturbed), placed = player->session->placed;
    if (disturbed || key == CONTROL_L)
        player->shown[0] = '\0';
    session_advance(player->session, system_whole_ms());
    if (player->session->placed != placed)
        player->screen.problem[0] = '\0';
    if (key == NO_KEY)
        return;
    if (player->session->now_ms - player->pressed_ms > HABIT_MS)
        player->acted_on = '\0';
    player->pressed_ms = player->session->now_ms;
    press(player, key);
}

// The search reads its clock often, which is the moment to serve the keyboard. A job that is no
// longer wanted is told that its time is up.
static double clock_while_thinking(void *context) {
    Player *player = context;
    double now_ms = system_now_ms();
    if (!player->leaving && now_ms - player->polled_ms >= POLL_WHILE_THINKING_MS) {
        player->polled_ms = now_ms;
        handle_one_event(player, 0);
    }
    return player->leaving || player->ticket != player->session->ticket ? NO_TIME_LIMIT : now_ms;
}

void play_full_screen(Session *session, Engine *engine) {
    const Rules *rules = &session->board.rules;
    const char *no_colour = getenv("NO_COLOR");
    Player player = {.session = session,
                     .screen = {.colour = !no_colour || !*no_colour,
                                .cursor = rules->height / 2 * rules->width + rules->width / 2}};
    terminal_enter();
    while (!player.leaving) {
        Job job;
        Answer answer;
        if (session_job(session, &job)) {
            player.ticket = job.ticket;
            job_run(&job, engine, (Clock){clock_while_thinking, &player}, &answer);
            session_answer(session, &answer);
        } else {
            handle_one_event(&player, session_next_deadline(session));
        }
    }
    terminal_leave();
}
