#include "store/solved.h"

// Time zones lie up to 26 hours apart, so a traveller can pass over this many dates.
enum { MOST_DAYS_SKIPPED = 2 };

GameId daily_id(Day day) {
    return game_id_from_text((GameId)day, "daily");
}

GameId lesson_id(const Idea *idea, int step) {
    return game_id_from_text((GameId)step, idea ? idea->name : "trap");
}

GameId puzzle_id(const Record *record, const PuzzleProgress *progress) {
    if (progress_is_of_lesson(progress))
        return lesson_id(progress->idea, progress->step);
    return progress->source == DAILY_PUZZLE ? daily_id(progress->day)
                                            : game_id_from_record(NO_GAME_ID, record);
}

const Solved *solved_find(const SolvedList *list, GameId id) {
    int place = index_find(&list->index, id);
    return place < 0 ? NULL : &list->at[place];
}

bool solved_merge(SolvedList *list, GameId id, const Solved *solved, Source source) {
    int place = index_find(&list->index, id);
    if (place >= 0 && list->at[place].when <= solved->when) {
        list->at[place].unsaved |= source == FROM_STORAGE && list->at[place].when < solved->when;
        return true;
    }
    if (place < 0 && (place = index_add(&list->index, id)) < 0)
        return false;
    list->at[place] = *solved;
    list->at[place].unsaved = source != FROM_STORAGE;
    return true;
}

static bool is_continued(const Solved *daily, Day day, Stamp when) {
    return day <= daily->progress.day + 1 || when < daily->next_day_ends;
}

// The solving that this one continues, a step of -1 away; or the one that continues it, at +1.
static const Solved *neighbour(const SolvedList *list, const Solved *daily, int step) {
    for (int apart = 1; apart <= 1 + MOST_DAYS_SKIPPED; apart++) {
        Day day = daily->progress.day + step * apart;
        const Solved *other = solved_find(list, daily_id(day));
        if (!other || other->progress.day != day)
            continue;
        const Solved *earlier = step < 0 ? other : daily, *later = step < 0 ? daily : other;
        return is_continued(earlier, later->progress.day, later->when) ? other : NULL;
    }
    return NULL;
}

// A clock that is or was wrong leaves runs in the future, so there may be several.
int days_in_a_row(const SolvedList *list, Day today, Stamp now) {
    int longest = 0;
    for (const Solved *last = list->at; last < list->at + list->index.count; last++) {
        if (last->progress.source != DAILY_PUZZLE || !is_continued(last, today, now) ||
            neighbour(list, last, +1))
            continue;
        int days = 0;
        for (const Solved *daily = last; daily; daily = neighbour(list, daily, -1))
            days++;
        longest = greater(longest, days);
    }
    return longest;
}
