// One puzzle, with one move a line.
#include <stdio.h>

#include "app/actions.h"
#include "cli/play/entry.h"
#include "cli/play/modes.h"
#include "cli/play/plain_output.h"
#include "cli/play/symbols.h"
#include "cli/report.h"
#include "play/puzzle/attempt.h"
#include "view/activities/puzzle_words.h"
#include "view/activity.h"
#include "view/news.h"
#include "words/words.h"

static const char HELP[] = "Type a square such as b2, or hint, board or quit.";

static void show_board(const App *app) {
    print_board(&shown_play(app)->board);
    say(write_headline, app);
    say(write_prompt, app);
}

// Nothing needs a pause to be noticed here, so the app's time is simply moved on.
static void skip_pause(App *app) {
    app_advance(app, app->now_ms + attempt_deadline(shown_play(app)));
}

static void answer_move(App *app, Engine *engine) {
    const Play *play = shown_play(app);
    if (attempt_of(play)->phase == DEFENDING) {
        think(app, engine);
        skip_pause(app);
    }
    if (attempt_of(play)->phase == REFUTED) {
        print_board(&play->board);
        say(write_puzzle_lesson, app);
        skip_pause(app);
    }
    say(write_news, app);
    print_board(&play->board);
    say(write_headline, app);
}

static void show_help(App *app) {
    bool shows_line = play_is_aside(shown_play(app));
    say(shows_line ? write_news : write_puzzle_lesson, app);
    if (shows_line)
        app_perform(app, "go-back", "");
}

static void write_boast(Text *text, const Play *play) {
    words_add(text, puzzle_boast(play));
}

void play_plain_puzzle(App *app, Engine *engine) {
    const Attempt *attempt = attempt_of(shown_play(app));
    think(app, engine);
    puts(HELP);
    say(write_rules_lesson, app);
    show_board(app);
    for (InputLine line = {0}; attempt->phase != SOLVED && (flush_output(), read_line(&line));) {
        switch (entry_perform_line(app, &line)) {
        case ENTRY_QUIT:
            return;
        case ENTRY_HELP:
            puts(HELP);
            break;
        case ENTRY_HINT:
            show_help(app);
            break;
        case ENTRY_BOARD:
            show_board(app);
            break;
        case ENTRY_DONE:
            answer_move(app, engine);
            break;
        case ENTRY_REFUSED:
            break;
        }
    }
    if (attempt->phase == SOLVED && attempt->progress.source == DAILY_PUZZLE)
        say(write_boast, app);
}
