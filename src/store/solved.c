#include "store/solved.h"

#include "base/numbers.h"
#include "store/by_id.h"

const Solved *solved_find(const SolvedList *list, GameId id) {
    int index = INDEX_BY_ID(list->at, list->count, id);
    return index < list->count ? &list->at[index] : NULL;
}

void solved_merge(SolvedList *list, const Solved *solved, Source source) {
    int index = INDEX_BY_ID(list->at, list->count, solved->id);
    if (index == MAX_SOLVED)
        return;
    Solved *own = &list->at[index];
    if (index < list->count && own->when <= solved->when) {
        own->unsaved |= source == FROM_STORAGE && own->when < solved->when;
        return;
    }
    list->count = greater(list->count, index + 1);
    *own = *solved;
    own->unsaved = source != FROM_STORAGE;
}

// With `later` NULL, the latest of all. NULL if there is none.
static const Solved *daily_before(const SolvedList *list, const Solved *later) {
    const Solved *found = NULL;
    for (const Solved *solved = list->at; solved < list->at + list->count; solved++)
        if (solved->progress.source == DAILY_PUZZLE &&
            (!later || solved->progress.day < later->progress.day) &&
            (!found || solved->progress.day > found->progress.day))
            found = solved;
    return found;
}

static bool is_continued(const Solved *daily, Day day, Stamp when) {
    return day <= daily->progress.day + 1 || when < daily->next_day_ends;
}

// A clock that is or was wrong leaves runs in the future, so there may be several.
int days_in_a_row(const SolvedList *list, Day today, Stamp now) {
    int longest = 0;
    for (const Solved *daily = daily_before(list, NULL);
         daily && is_continued(daily, today, now);) {
        int days = 0;
        const Solved *later;
        do {
            days++;
            later = daily;
            daily = daily_before(list, later);
        } while (daily && is_continued(daily, later->progress.day, later->when));
        longest = greater(longest, days);
    }
    return longest;
}
