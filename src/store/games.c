#include "store/games.h"

#include "base/numbers.h"
#include "store/by_id.h"

const Game *games_find(const GameList *list, GameId id) {
    int index = INDEX_BY_ID(list->listings, list->count, id);
    return index < list->count ? &list->games[index] : NULL;
}

static bool is_older(const Listing *a, const Listing *b) {
    return a->changed != b->changed ? a->changed < b->changed : a->id < b->id;
}

int games_next_older(const GameList *list, int previous) {
    const Listing *listings = list->listings;
    int found = -1;
    for (int i = 0; i < list->count; i++)
        if ((previous < 0 || is_older(&listings[i], &listings[previous])) &&
            (found < 0 || is_older(&listings[found], &listings[i])))
            found = i;
    return found;
}

// Returns the index that the game had.
static int drop_oldest(GameList *list) {
    Listing *listings = list->listings;
    int oldest = 0;
    for (int i = 1; i < list->count; i++)
        if (listings[i].over != listings[oldest].over ? listings[i].over
                                                      : is_older(&listings[i], &listings[oldest]))
            oldest = i;
    if (list->dropped_count < MAX_GAMES)
        list->dropped[list->dropped_count++] = listings[oldest].id;
    list->count--;
    listings[oldest] = listings[list->count];
    list->games[oldest] = list->games[list->count];
    return oldest;
}

static void put(GameList *list, int index, const Game *game, bool unsaved) {
    Board board;
    game_board(game, &board);
    list->games[index] = *game;
    list->listings[index] = (Listing){game->id, game->changed, board.over, board.winner, unsaved};
    if (index < list->count)
        return;
    list->count++;
    if (list->count <= MAX_GAMES || drop_oldest(list) != index)
        list->arrivals++;
}

static uint64_t fingerprint(const Game *game) {
    return game_id_from_record(game_id_from_text(game->scoring, game->tab), &game->record);
}

// Positive if `a` has come further than `b`. The measures after `changed` mean nothing, but they
// break a tie the same way in every window.
static int compare_progress(const Game *a, const Game *b) {
    const uint64_t measures[][2] = {
        {a->sent, b->sent},       {a->rewrites, b->rewrites}, {a->record.count, b->record.count},
        {a->changed, b->changed}, {a->played, b->played},     {fingerprint(a), fingerprint(b)},
    };
    for (int i = 0; i < COUNT_OF(measures); i++)
        if (measures[i][0] != measures[i][1])
            return measures[i][0] > measures[i][1] ? 1 : -1;
    return 0;
}

bool games_stand_alike(const Game *a, const Game *b) {
    return a->played == b->played && a->sent == b->sent && a->record.count == b->record.count &&
           records_agree(&a->record, &b->record, a->record.count);
}

// Between windows, a copy from before an undo is only out of date, unless it has gone further than
// what was undone. A file may have been played on anywhere.
static bool has_moves_of_its_own(const Game *behind, const Game *ahead, Source source) {
    return !records_agree(&behind->record, &ahead->record, behind->record.count) &&
           (source == FROM_FILE || behind->rewrites >= ahead->rewrites ||
            behind->record.count > ahead->replaced);
}

void games_merge(GameList *list, const Game *game, Source source) {
    int index = INDEX_BY_ID(list->listings, list->count, game->id);
    if (index == list->count) {
        put(list, index, game, source != FROM_STORAGE);
        return;
    }
    const Game *own = &list->games[index];
    int lead = compare_progress(own, game);
    Game ahead = lead >= 0 ? *own : *game, behind = lead >= 0 ? *game : *own;
    ahead.elapsed_ms = greater(ahead.elapsed_ms, behind.elapsed_ms);
    bool learned = lead < 0 || ahead.elapsed_ms > own->elapsed_ms;
    put(list, index, &ahead,
        list->listings[index].unsaved || (source == FROM_STORAGE ? lead > 0 : learned));

    if (!has_moves_of_its_own(&behind, &ahead, source))
        return;
    game_make_practice(&behind, game_id_from_record(behind.id, &behind.record));
    if (!games_find(list, behind.id))
        put(list, list->count, &behind, true);
}
