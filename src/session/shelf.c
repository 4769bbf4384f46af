#include "session/shelf.h"

static void remove_at(Shelf *shelf, int index) {
    shelf->count--;
    __builtin_memmove(&shelf->matches[index], &shelf->matches[index + 1],
                      (size_t)(shelf->count - index) * sizeof(Match));
}

// A retry can be had again from its review, and an untouched link from the link.
static int most_dispensable(const Shelf *shelf) {
    for (int index = shelf->count - 1; index >= 0; index--)
        if (shelf->matches[index].counted || !shelf->matches[index].clock_started)
            return index;
    return shelf->count - 1;
}

void shelf_put(Shelf *shelf, const Match *match, bool last) {
    if (match->game.count == 0 || match_is_over(match))
        return;
    for (int index = shelf->count - 1; index >= 0; index--) {
        const Match *held = &shelf->matches[index];
        bool same_kind =
            held->counted == match->counted && held->versus_computer == match->versus_computer;
        if (same_kind && held->played == held->game.count && match_continues(match, held))
            remove_at(shelf, index);
    }
    if (shelf->count == MAX_SHELVED)
        remove_at(shelf, most_dispensable(shelf));
    if (!last)
        __builtin_memmove(&shelf->matches[1], &shelf->matches[0],
                          (size_t)shelf->count * sizeof(Match));
    shelf->matches[last ? shelf->count : 0] = *match;
    shelf->count++;
}

void shelf_take(Shelf *shelf, Match *match) {
    *match = shelf->matches[0];
    remove_at(shelf, 0);
}
