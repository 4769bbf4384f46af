// One move a line, with no escape codes: for pipes, scripts and screen readers.
#include <stdio.h>

#include "cli/play/entry.h"
#include "cli/play/farewell.h"
#include "cli/play/modes.h"
#include "cli/play/plain_output.h"
#include "cli/play/symbols.h"
#include "cli/report.h"
#include "play/game/turns.h"
#include "view/activity.h"
#include "view/news.h"
#include "view/players.h"
#include "view/variants/variants.h"
#include "words/words.h"

static const char HELP[] =
    "Type a square such as b2, or hint, undo, redo, restart, again, board or quit.";

static void write_next_move(Text *text, const Play *play) {
    words_add(text, next_move_fact(&play->board));
}

static void write_ending(Text *text, const Play *play) {
    text_add(text, "Score: ");
    write_score(text, play);
    text_add(text, ". Type again to play again, or quit.");
}

// The computer needs no pause to be noticed here, so the app's time is simply moved on.
static void show_turn(App *app, Engine *engine) {
    const Play *play = shown_play(app);
    if (shown_phase(play) == COMPUTER_TO_MOVE) {
        farewell_prepare(app, false);
        think(app, engine);
        app_advance(app, app->now_ms + COMPUTER_PAUSE_MS);
        say(write_news, app);
    }
    farewell_prepare(app, false);
    print_board(&play->board);
    say(write_headline, app);
    if (shown_phase(play) == ENDED && play->board.winner == NO_MARK &&
        variant_view(&play->board.rules)->tie_cause.id)
        say(write_prompt, app);
    if (shown_phase(play) == ENDED)
        say(write_ending, app);
}

void play_plain(App *app, Engine *engine) {
    puts(HELP);
    say(write_rules_lesson, app);
    if (shown_phase(shown_play(app)) == PERSON_TO_MOVE)
        say(write_prompt, app);
    show_turn(app, engine);
    for (InputLine line = {0}; flush_output(), read_line(&line);) {
        int news_number = app->news_number;
        switch (entry_perform_line(app, &line)) {
        case ENTRY_QUIT:
            return;
        case ENTRY_REFUSED:
            break;
        case ENTRY_HELP:
            puts(HELP);
            say(write_rules_lesson, app);
            break;
        case ENTRY_HINT:
            think(app, engine);
            say(write_lesson, app);
            break;
        default:
            if (app->news_number != news_number && shown_play(app)->news.kind == MOVE_MADE)
                say(write_news, app);
            else
                say(write_next_move, app);
            show_turn(app, engine);
        }
    }
}
