#include "app/practice.h"

#include "app/seating.h"
#include "app/starting.h"
#include "play/editor.h"
#include "play/review.h"

void start_retry(App *app) {
    Play *play = playing(app);
    int better = review_better_square(play);
    Game game = play->review.game;
    game_make_practice(&game, fresh_game_id(app));
    game.played = game.record.count = play->review.step - 1;
    game.elapsed_ms = 0;
    game.clock_started = true;
    bring_to_board(app, &game, GAME_OPENED);
    play->offered = better;
    play->offered_after = game.played;
}

// False if no game can go on from the board that is shown.
static bool record_so_far(const Play *play, Record *record) {
    if (play->phase != SETTING_UP) {
        int step;
        *record = *play_shown_record(play, &step);
        record->count = step;
    } else if (!editor_record(play, record, &(Message){0})) {
        return false;
    }
    Board board;
    record_board(record, record->count, &board);
    return !board.over && play->phase != ATTRACT && !play->tab->sets_puzzles;
}

bool can_start_from_here(const App *app) {
    Record record;
    return record_so_far(shown_play(app), &record);
}

Mark mark_from_here(const App *app) {
    Record record;
    record_so_far(shown_play(app), &record);
    return record_mover(&record, record.count);
}

void start_from_here(App *app, Level level) {
    Record record;
    record_so_far(shown_play(app), &record);
    if (level < LEVELS && !shown_play(app)->tab->offers_computer) {
        int tab = 0;
        while (!app->tabs.tabs[tab].offers_computer)
            tab++;
        app_show_tab(app, tab);
    }
    Game game = blank_game(app, shown_play(app)->tab, &record.rules);
    game.record = record;
    game.played = record.count;
    game.scoring = PRACTICE;
    game.clock_started = true;
    if (level < LEVELS)
        game.seats[record_mover(&record, record.count + 1)] =
            (Seat){.occupant = COMPUTER, .level = level};
    app->dialog = NO_DIALOG;
    bring_to_board(app, &game, GAME_OPENED);
}
