#include "app/seating.h"

#include "store/fields.h"

const char *const STARTER_NAMES[STARTERS] = {"chance", "first", "second"};
static const char *const NAME_SETTINGS[] = {TAB_SETTING_FIRST_NAME, TAB_SETTING_SECOND_NAME};

const char *entered_name(const App *app, int index) {
    return app_setting(app, NAME_SETTINGS[index]);
}

Starter chosen_starter(const App *app) {
    return word_index(app_setting(app, TAB_SETTING_STARTER), STARTER_NAMES, STARTERS) % STARTERS;
}

Level level_in(const Game *game) {
    Mark computer = game_mark_of(game, COMPUTER);
    return computer == NO_MARK ? LEVELS : game->seats[computer].level;
}

Level chosen_level(const App *app) {
    Level level = level_in(&shown_play(app)->game);
    return level < LEVELS ? level : level_named(app_setting(app, TAB_SETTING_LEVEL)) % LEVELS;
}

Game blank_game(App *app, const Tab *tab, const Rules *rules) {
    Game game = {.id = fresh_game_id(app), .record = {.rules = *rules, .first = MARK_X}};
    game_set_tab(&game, tab->name);
    return game;
}

// 0 or 1: the mark, or the player, that starts.
static int draw_starter(const App *app) {
    Starter starter = chosen_starter(app);
    return starter == CHANCE_STARTS ? chance_below(app->chance, 2) : starter == SECOND_STARTS;
}

static void name_seats(const App *app, Game *game) {
    for (Mark mark = MARK_X; mark <= MARK_O; mark++) {
        Seat *seat = &game->seats[mark];
        name_set(&seat->name, entered_name(app, seat->number ? seat->number - 1 : (int)mark));
    }
}

// The computer takes O, as Classic has it. Nothing else assumes so.
Game seated_game(App *app, const Rules *rules, Level level, int starter) {
    const Tab *tab = shown_play(app)->tab;
    Game game = blank_game(app, tab, rules);
    if (tab->deals_marks) {
        game.seats[MARK_X].number = 1 + starter;
        game.seats[MARK_O].number = 2 - starter;
    } else {
        game.record.first = (Mark)starter;
    }
    if (level < LEVELS)
        game.seats[MARK_O] = (Seat){.occupant = COMPUTER, .level = level};
    name_seats(app, &game);
    game.clock_started = true;
    return game;
}

Game local_game(App *app, const Rules *rules, Level level) {
    return seated_game(app, rules, level, draw_starter(app));
}

Game friendly_game(App *app, const Rules *rules) {
    const Tab *tab = shown_play(app)->tab;
    Game game = blank_game(app, tab, rules);
    game.record.first = tab->deals_marks ? MARK_X : (Mark)draw_starter(app);
    game.seats[other_mark(game.record.first)].occupant = FRIEND;
    game.clock_started = true;
    return game;
}

bool awaits_first_move(const Play *play) {
    return (play->phase == PERSON_TO_MOVE || play->phase == COMPUTER_TO_MOVE) &&
           game_is_blank(&play->game);
}

void enter_name(App *app, int index, const char *typed) {
    app_set(app, NAME_SETTINGS[index], typed);
    Play *play = playing(app);
    // A game from a link has no numbered seats, and never takes this device's names.
    if (awaits_first_move(play) && play->game.seats[MARK_X].number) {
        name_seats(app, &play->game);
        play->unstored = true;
    }
}
