#include "play/game/seating.h"

#include "store/fields.h"
#include "store/rival.h"

const char *const STARTER_NAMES[STARTERS] = {"chance", "first", "second"};

const char *entered_name(const Play *play, int index) {
    return turns_of(play)->names[index].text;
}

Starter chosen_starter(const Play *play) {
    return word_index(tab_setting(play, TAB_SETTING_STARTER), STARTER_NAMES, STARTERS) % STARTERS;
}

const char *opponent_name(Level level) {
    return level == RIVAL ? "rival" : level_name(level);
}

Level opponent_named(const char *name) {
    return string_equal(name, opponent_name(RIVAL)) ? RIVAL : level_named(name);
}

Level level_in(const Game *game) {
    Mark computer = game_mark_of(game, COMPUTER);
    if (computer == NO_MARK)
        return NO_LEVEL;
    return game->seats[computer].is_rival ? RIVAL : game->seats[computer].level;
}

Seat computer_seat(const Play *play, const Rules *rules, Level level) {
    if (level == RIVAL)
        return (Seat){COMPUTER, rival_state(&play->app->store, rules).level, .is_rival = true};
    return (Seat){COMPUTER, level};
}

Level chosen_level(const Play *play) {
    Level level = level_in(game_of(play));
    if (level == NO_LEVEL)
        level = opponent_named(tab_setting(play, TAB_SETTING_LEVEL));
    return level == NO_LEVEL ? LEVEL_RANDOM : level;
}

Game blank_game(Play *play, const Rules *rules) {
    Game game = {.id = fresh_game_id(play->app), .record = {.rules = *rules, .first = MARK_X}};
    game_set_tab(&game, play->tab->name);
    return game;
}

// 0 or 1: the mark, or the player, that starts.
static int draw_starter(const Play *play) {
    Starter starter = chosen_starter(play);
    return starter == CHANCE_STARTS ? chance_below(play->app->chance, 2) : starter == SECOND_STARTS;
}

static void name_seats(const Play *play, Game *game) {
    for (Mark mark = MARK_X; mark <= MARK_O; mark++) {
        Seat *seat = &game->seats[mark];
        name_set(&seat->name, entered_name(play, seat->number ? seat->number - 1 : (int)mark));
    }
}

// The computer takes O, as Classic has it. Nothing else assumes so.
Game seated_game(Play *play, const Rules *rules, Level level, int starter) {
    Game game = blank_game(play, rules);
    if (play->tab->deals_marks) {
        game.seats[MARK_X].number = 1 + starter;
        game.seats[MARK_O].number = 2 - starter;
    } else {
        game.record.first = (Mark)starter;
    }
    if (level != NO_LEVEL)
        game.seats[MARK_O] = computer_seat(play, rules, level);
    name_seats(play, &game);
    game.clock_started = true;
    return game;
}

Game local_game(Play *play, const Rules *rules, Level level) {
    return seated_game(play, rules, level, draw_starter(play));
}

Game friendly_game(Play *play, const Rules *rules) {
    Game game = blank_game(play, rules);
    game.record.first = play->tab->deals_marks ? MARK_X : (Mark)draw_starter(play);
    game.seats[other_mark(game.record.first)].occupant = FRIEND;
    game.clock_started = true;
    return game;
}

bool awaits_first_move(const Play *play) {
    return (shown_phase(play) == PERSON_TO_MOVE || shown_phase(play) == COMPUTER_TO_MOVE) &&
           game_is_blank(game_of(play));
}

void enter_name(Play *play, int index, const char *typed) {
    Turns *turns = turns_of(play);
    name_set(&turns->names[index], typed);
    turns->unstored = true;
    // A game from a link has no numbered seats, and never takes this device's names.
    if (awaits_first_move(play) && turns->game.seats[MARK_X].number)
        name_seats(play, &turns->game);
}

void take_names_from(Play *play, const Game *game) {
    for (const Seat *seat = game->seats; seat < game->seats + 2; seat++)
        if (seat->number)
            turns_of(play)->names[seat->number - 1] = seat->name;
}
