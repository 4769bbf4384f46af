#include "app/starting.h"

#include "app/presets.h"
#include "app/storage.h"
#include "base/numbers.h"
#include "play/editor.h"
#include "play/review.h"
#include "store/fields.h"

const char *const STARTER_NAMES[STARTERS] = {"chance", "first", "second"};
static const char *const NAME_SETTINGS[] = {TAB_SETTING_FIRST_NAME, TAB_SETTING_SECOND_NAME};

const char *entered_name(const App *app, int index) {
    return app_setting(app, NAME_SETTINGS[index]);
}

Starter chosen_starter(const App *app) {
    return word_index(app_setting(app, TAB_SETTING_STARTER), STARTER_NAMES, STARTERS) % STARTERS;
}

// LEVELS if the game has no computer.
static Level level_in(const Game *game) {
    Mark computer = game_mark_of(game, COMPUTER);
    return computer == NO_MARK ? LEVELS : game->seats[computer].level;
}

Level chosen_level(const App *app) {
    Level level = level_in(&shown_play(app)->game);
    return level < LEVELS ? level : level_named(app_setting(app, TAB_SETTING_LEVEL)) % LEVELS;
}

static bool with_friend(const App *app) {
    return game_has(&shown_play(app)->game, FRIEND);
}

static Game blank_game(App *app, const Tab *tab, const Rules *rules) {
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
static Game seated_game(App *app, const Rules *rules, Level level, int starter) {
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

static Game local_game(App *app, const Rules *rules, Level level) {
    return seated_game(app, rules, level, draw_starter(app));
}

// Whoever starts it makes the first move, so that there is something to send.
static Game friendly_game(App *app, const Rules *rules) {
    const Tab *tab = shown_play(app)->tab;
    Game game = blank_game(app, tab, rules);
    game.record.first = tab->deals_marks ? MARK_X : (Mark)draw_starter(app);
    game.seats[other_mark(game.record.first)].occupant = FRIEND;
    game.clock_started = true;
    return game;
}

void bring_to_board(App *app, const Game *game, NewsKind news) {
    Play *play = playing(app);
    Game coming = *game;
    // The store's copy of a running clock is up to a second behind.
    if (coming.id == play->game.id)
        coming.elapsed_ms = greater(coming.elapsed_ms, play->game.elapsed_ms);
    else if (!game_is_blank(&play->game) && game_phase(&play->game) != ENDED)
        app->notice.game_put_away = true;
    teach_if_new(app, &coming.record.rules);
    storage_keep_clock(app, play);
    play_show(play, &coming, news);
}

void start_first_game(App *app, Play *play) {
    Game game = blank_game(app, play->tab, &STANDARD_RULES);
    if (!play->tab->deals_marks && !play->tab->sets_puzzles)
        game.record.first = (Mark)chance_below(app->chance, 2);
    play_show(play, &game, NO_NEWS);
    if (play->tab->result_ms != RESULT_STAYS)
        play_enter_attract(play);
    if (play->tab->sets_puzzles)
        play_enter(play, AWAITING_PUZZLE);
    play->unstored = false;
}

static void begin(App *app, Game game) {
    bring_to_board(app, &game, GAME_BEGUN);
}

void start_game(App *app) {
    const Game *game = &shown_play(app)->game;
    begin(app, local_game(app, &game->record.rules, level_in(game)));
}

void start_with_friend(App *app) {
    begin(app, friendly_game(app, &shown_play(app)->game.record.rules));
}

// Both friends may ask for the rematch. Its id follows from the game before, but for the lowest
// bit, which is the mark that starts: so each device can tell that the two are one wish.
static GameId rematch_id(GameId previous, Mark starter) {
    return (game_id_from_text(previous, "rematch") & ~(GameId)1) | starter;
}

const Game *rival_rematch(const App *app, GameId id) {
    return games_find(&app->store.games, id ^ 1);
}

static const Game *find_rematch(const App *app, const Game *previous) {
    GameId id = rematch_id(previous->id, MARK_X);
    const Game *found = games_find(&app->store.games, id);
    return found ? found : rival_rematch(app, id);
}

// The friends keep their marks, and whoever asks moves first.
static void start_rematch(App *app) {
    const Game *latest = &shown_play(app)->game;
    for (const Game *next; (next = find_rematch(app, latest)); latest = next)
        if (game_phase(next) != ENDED) {
            bring_to_board(app, next, GAME_OPENED);
            return;
        }
    Mark friend = game_mark_of(&shown_play(app)->game, FRIEND);
    Game game = blank_game(app, shown_play(app)->tab, &latest->record.rules);
    game.id = rematch_id(latest->id, other_mark(friend));
    game.record.first = other_mark(friend);
    game.seats[friend].occupant = FRIEND;
    game.clock_started = true;
    begin(app, game);
}

void start_again(App *app) {
    (with_friend(app) ? start_rematch : start_game)(app);
}

void start_against(App *app, Level level) {
    const Game *game = &shown_play(app)->game;
    if (level == level_in(game) && !with_friend(app))
        return;
    if (level < LEVELS)
        app_set(app, TAB_SETTING_LEVEL, level_name(level));
    begin(app, local_game(app, &game->record.rules, level));
}

void start_with_rules(App *app, const Rules *rules) {
    Play *play = playing(app);
    if (rules_equal(&play->game.record.rules, rules))
        return;
    if (play->phase == ATTRACT) {
        begin(app, blank_game(app, play->tab, rules));
        play_enter_attract(play);
    } else if (with_friend(app)) {
        begin(app, friendly_game(app, rules));
    } else {
        begin(app, local_game(app, rules, level_in(&play->game)));
    }
}

void start_from_record(App *app, const Record *record) {
    Game game = seated_game(app, &record->rules, level_in(&shown_play(app)->game), 0);
    game.record = *record;
    game.played = record->count;
    game.scoring = WATCHED;
    bring_to_board(app, &game, GAME_OPENED);
}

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

static bool awaits_first_move(const Play *play) {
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

void choose_starter(App *app, Starter starter) {
    app_set(app, TAB_SETTING_STARTER, STARTER_NAMES[starter]);
    if (awaits_first_move(shown_play(app)))
        (with_friend(app) ? start_with_friend : start_game)(app);
}
