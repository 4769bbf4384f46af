#include "store/totals.h"

static int games_in(const Total *total) {
    return total->tally.wins + total->tally.losses + total->tally.ties;
}

// A total only ever grows, so the larger copy is the later one.
bool totals_merge(Totals *totals, GameId id, const Total *total, Source source) {
    int place = index_find(&totals->index, id);
    Total merged = *total;
    if (place >= 0 && games_in(&totals->at[place]) >= games_in(total))
        return true;
    if (place >= 0)
        merged.when = totals->at[place].when;
    else if (total->player == NO_PLAYER || (place = index_add(&totals->index, id)) < 0)
        return false;
    merged.unsaved = source != FROM_STORAGE;
    totals->at[place] = merged;
    return true;
}
