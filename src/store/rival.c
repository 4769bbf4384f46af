#include "store/rival.h"

#include "notation/record_text.h"
#include "store/settings.h"

// A staircase, as in a hearing test: the step is halved whenever it changes direction. The first
// counts as upward, so that a beginner comes down gently.
enum { FIRST_LEVEL = 4, FIRST_STEP = 4 };

typedef struct {
    char text[SETTING_NAME_BYTES];
} SettingName;

static SettingName setting_for(const Rules *rules) {
    SettingName name;
    Text text = TEXT_OVER(name.text);
    text_add(&text, SETTING_RIVAL);
    record_write(&text, &(Record){.rules = *rules, .first = MARK_X}, 0);
    return name;
}

void rival_set(Store *store, const Rules *rules, Level level, Stamp now) {
    char digits[4];
    Text text = TEXT_OVER(digits);
    text_format(&text, "%d", level);
    store_set(store, setting_for(rules).text, digits, now);
}

Level highest_beaten_besides(const Store *store, const Rules *rules, GameId except) {
    const GameList *list = &store->games;
    Level highest = LEVEL_RANDOM;
    for (const Total *total = list->totals.at; total < list->totals.at + list->totals.index.count;
         total++)
        if (total->beaten > highest && rules_equal(&total->rules, rules))
            highest = total->beaten;
    for (int i = 0; i < list->count; i++)
        if (list->listings[i].beaten > highest && list->listings[i].id != except &&
            rules_equal(&list->games[i].record.rules, rules))
            highest = list->listings[i].beaten;
    return highest;
}

static const Game *latest_result(const GameList *list, const Rules *rules, GameId except) {
    const Game *latest = NULL;
    for (int i = 0; i < list->count; i++) {
        const Game *game = &list->games[i];
        if (list->listings[i].over && game->rival_after.level && game->id != except &&
            rules_equal(&game->record.rules, rules) &&
            (!latest ||
             listing_is_older(&list->listings[latest - list->games], &list->listings[i])))
            latest = game;
    }
    return latest;
}

// Above what the player has beaten, but below a level that mostly beats them, unless they mostly
// beat a higher one.
static Level first_level(const Store *store, const Rules *rules, GameId except) {
    const GameList *list = &store->games;
    int net_wins[LEVELS] = {0};
    for (int i = 0; i < list->count; i++) {
        const Game *game = &list->games[i];
        Mark computer = game_mark_of(game, COMPUTER), winner = list->listings[i].winner;
        if (computer != NO_MARK && list->listings[i].over && winner != NO_MARK &&
            game->scoring == SCORED && game->id != except &&
            rules_equal(&game->record.rules, rules))
            net_wins[game->seats[computer].level] += winner == computer ? -1 : 1;
    }
    Level first = greater(FIRST_LEVEL, highest_beaten_besides(store, rules, except) + 1);
    for (int level = LEVEL_MASTER; level >= LEVEL_RANDOM && net_wins[level] <= 0; level--)
        if (net_wins[level] < 0)
            first = lesser(first, level - 1);
    return clamp(first, LEVEL_WEAKEST, LEVEL_MASTER);
}

static RivalState state_without(const Store *store, const Rules *rules, GameId except) {
    const Game *latest = latest_result(&store->games, rules, except);
    const Setting *set = store_find_setting(store, setting_for(rules).text);
    Level chosen = set ? level_named(set->value.text) : NO_LEVEL;
    if (chosen >= LEVEL_WEAKEST && (!latest || set->changed > latest->changed))
        return (RivalState){chosen, .step = 1};
    if (latest)
        return latest->rival_after;
    return (RivalState){first_level(store, rules, except), FIRST_STEP};
}

RivalState rival_state(const Store *store, const Rules *rules) {
    return state_without(store, rules, NO_GAME_ID);
}

static RivalState after_step(RivalState state, bool down) {
    int step = greater(down == state.went_down ? state.step : state.step / 2, 1);
    return (RivalState){clamp(state.level + (down ? -step : step), LEVEL_WEAKEST, LEVEL_MASTER),
                        step, down};
}

// An old game may be finished when Rival has moved on. Then only a surprise counts.
void rival_note_result(const Store *store, Game *game) {
    Mark computer = game_mark_of(game, COMPUTER);
    if (computer == NO_MARK || !game->seats[computer].is_rival || game->scoring != SCORED)
        return;
    Board end;
    game_board(game, &end);
    Level played = game->seats[computer].level;
    RivalState state = state_without(store, &game->record.rules, game->id);
    game->rival_before = state.level;
    if (end.winner == computer && played <= state.level)
        state = after_step(state, true);
    else if (end.winner == other_mark(computer) && played >= state.level && !game->aided)
        state = after_step(state, false);
    game->rival_after = state;
}
