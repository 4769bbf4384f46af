#include "store/games.h"

int games_index(const GameList *list, GameId id) {
    int index = 0;
    while (index < list->count && list->listings[index].id != id)
        index++;
    return index;
}

const Game *games_find(const GameList *list, GameId id) {
    int index = games_index(list, id);
    return index < list->count ? &list->games[index] : NULL;
}

int games_next_older(const GameList *list, int previous) {
    const Listing *listings = list->listings;
    int found = -1;
    for (int i = 0; i < list->count; i++)
        if (!listings[i].removed &&
            (previous < 0 || listing_is_older(&listings[i], &listings[previous])) &&
            (found < 0 || listing_is_older(&listings[found], &listings[i])))
            found = i;
    return found;
}

int games_count_shown(const GameList *list) {
    int count = 0;
    for (int i = 0; i < list->count; i++)
        count += !list->listings[i].removed;
    return count;
}

Total games_result(const GameList *list, int index, Mark mark) {
    const Listing *listing = &list->listings[index];
    Total total = {.player = listing->players[mark],
                   .tally = {listing->winner == mark, listing->winner == other_mark(mark),
                             listing->winner == NO_MARK},
                   .when = game_scored_at(&list->games[index]),
                   .beaten = listing->beaten,
                   .rules = list->games[index].record.rules};
    __builtin_memcpy(total.tab, list->games[index].tab, sizeof total.tab);
    return total;
}

// Removed games go first, and unfinished ones last.
static bool goes_before(const Listing *a, const Listing *b) {
    if (a->removed != b->removed)
        return a->removed;
    return a->over != b->over ? a->over : listing_is_older(a, b);
}

static void drop_oldest(GameList *list) {
    Listing *listings = list->listings;
    int oldest = 0;
    for (int i = 1; i < list->count; i++)
        if (goes_before(&listings[i], &listings[oldest]))
            oldest = i;
    GameId id = listings[oldest].id;
    if (list->dropped_count < MAX_GAMES)
        list->dropped[list->dropped_count++] = id;
    bool has_totals = totals_have(&list->totals, id);
    for (Mark mark = MARK_X; mark <= MARK_O && !has_totals; mark++) {
        Total result = games_result(list, oldest, mark);
        if (totals_merge(&list->totals, id, &result, FROM_HERE))
            id = second_result_id(id);
    }
    list->count--;
    listings[oldest] = listings[list->count];
    list->games[oldest] = list->games[list->count];
}

void games_put(GameList *list, const Game *game, bool unsaved) {
    int index = games_index(list, game->id);
    Board board;
    game_board(game, &board);
    Listing listing = {
        game->id,           game->changed,
        board.over,         game_is_removed(game),
        board.winner,       .beaten = game_level_beaten(game, board.winner),
        .unsaved = unsaved, .imported = index < list->count && list->listings[index].imported};
    for (Mark mark = MARK_X; mark <= MARK_O; mark++)
        listing.players[mark] =
            board.over && game->scoring == SCORED && game->seats[mark].occupant == PERSON
                ? roster_enter(&list->totals.roster, player_in_seat(game, mark))
                : NO_PLAYER;
    list->games[index] = *game;
    list->listings[index] = listing;
    if (index == list->count && ++list->count > MAX_GAMES)
        drop_oldest(list);
}

static uint64_t fingerprint(const Game *game) {
    return game_id_from_record(game_id_from_text(game->scoring, game->tab), &game->record);
}

// The measures after `changed` mean nothing, but they break a tie the same way in every window.
int games_compare_progress(const Game *a, const Game *b) {
    const uint64_t measures[][2] = {
        {a->room.takebacks, b->room.takebacks},
        {a->sent, b->sent},
        {a->rewrites, b->rewrites},
        {a->record.count, b->record.count},
        {a->changed, b->changed},
        {a->played, b->played},
        {fingerprint(a), fingerprint(b)},
    };
    for (int i = 0; i < COUNT_OF(measures); i++)
        if (measures[i][0] != measures[i][1])
            return measures[i][0] > measures[i][1] ? 1 : -1;
    return 0;
}

bool games_stand_alike(const Game *a, const Game *b) {
    return a->played == b->played && a->sent == b->sent && a->room.takebacks == b->room.takebacks &&
           a->record.count == b->record.count &&
           records_agree(&a->record, &b->record, a->record.count);
}

static bool party_is_ahead(const Game *a, const Game *b, Role role) {
    return a->room.parties[role].serial > b->room.parties[role].serial;
}

bool games_room_is_ahead(const Game *a, const Game *b) {
    return party_is_ahead(a, b, HOST) || party_is_ahead(a, b, GUEST);
}

static void merge_rooms(Game *game, const Game *other) {
    for (Role role = HOST; role <= GUEST; role++) {
        if (!party_is_ahead(other, game, role))
            continue;
        Mark mark = room_mark_of(&other->room, role);
        if (!game_is_live(game))
            game->room = other->room;
        game->room.parties[role] = other->room.parties[role];
        game->seats[mark].name = other->seats[mark].name;
    }
}

// A copy from before an undo is only out of date, unless it has gone further than what was undone.
static bool has_moves_of_its_own(const Game *behind, const Game *ahead) {
    return !game_is_live(behind) &&
           !records_agree(&behind->record, &ahead->record, behind->record.count) &&
           (behind->rewrites >= ahead->rewrites || behind->record.count > ahead->replaced);
}

// Whether `a` knows something that `b` does not, of the things that only ever grow.
static bool has_grown_past(const Game *a, const Game *b) {
    return a->removals > b->removals || a->aided > b->aided || games_room_is_ahead(a, b) ||
           (a->has_no_miss && !b->has_no_miss && games_stand_alike(a, b));
}

void games_merge(GameList *list, const Game *game, Source source) {
    int index = games_index(list, game->id);
    if (index == list->count) {
        games_put(list, game, source != FROM_STORAGE);
        return;
    }
    const Game *own = &list->games[index];
    int lead = own->imports != game->imports ? own->imports - game->imports
                                             : games_compare_progress(own, game);
    Game ahead = lead >= 0 ? *own : *game, behind = lead >= 0 ? *game : *own;
    ahead.elapsed_ms = greater(ahead.elapsed_ms, behind.elapsed_ms);
    ahead.removals = greater(ahead.removals, behind.removals);
    ahead.aided |= behind.aided;
    merge_rooms(&ahead, &behind);
    ahead.has_no_miss |= behind.has_no_miss && games_stand_alike(&ahead, &behind);
    bool learned = lead < 0 || ahead.elapsed_ms > own->elapsed_ms || has_grown_past(game, own);
    bool knows_better = lead > 0 || has_grown_past(own, game);
    games_put(list, &ahead,
              list->listings[index].unsaved || (source == FROM_STORAGE ? knows_better : learned));

    if (!has_moves_of_its_own(&behind, &ahead))
        return;
    game_make_practice(&behind, game_id_from_record(behind.id, &behind.record));
    if (!games_find(list, behind.id))
        games_put(list, &behind, true);
}
