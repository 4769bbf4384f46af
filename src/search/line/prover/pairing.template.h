// Looks for disjoint pairs of squares such that every line holds a whole pair. The defender then
// answers each square with its partner, and no line is ever completed.
//
// Only lines of one row, column or diagonal can share a pair, and those are neighbours in the list.
// So the list is cut into groups, and a matching finds their pairs. Where it fails, the cuts move:
//
//   squares   a b c d e f g h
//   lines     a-e b-f c-g d-h     one group, which needs d and e
//             a-e b-f|c-g d-h     two groups, which need any two of b-e and any two of d-g
#ifndef TTT_SEARCH_LINE_PROVER_PAIRING_TEMPLATE_H
#define TTT_SEARCH_LINE_PROVER_PAIRING_TEMPLATE_H

#include "base/numbers.h"
#include "search/line/prover/matching.template.h"

// The search for a pairing is not complete. It gives up after so many recuts, and at once where
// more squares than that are lacking.
enum { MOST_RECUTS = 14 };

typedef struct {
    Set lines[MAX_PAIRED_LINES];
    int count;
    bool was_cut[MAX_PAIRED_LINES]; // before this line, by a recut
    Matching matching;
    int work;
} Pairing;

// The lines from `first` up to `end` become two groups, of which the second starts at `cut`.
typedef struct {
    int first, cut, end;
    int worth;
} Recut;

static inline Set shared_by(const Pairing *pairing, int first, int end) {
    Set shared = pairing->lines[first];
    while (++first < end)
        shared = set_and(shared, pairing->lines[first]);
    return shared;
}

static inline bool share_a_pair(Set a, Set b) {
    return set_count(set_and(a, b)) >= 2;
}

static inline void make_group(Pairing *pairing, int first, int end, Set shared) {
    Group *groups = pairing->matching.groups;
    groups[first].shared = shared;
    groups[first].held = EMPTY_SET;
    groups[first].next = end;
    groups[end].previous = first;
}

// Makes as few groups as can be, and returns how many.
static int cut_into_groups(Pairing *pairing) {
    const Set *lines = pairing->lines;
    Group *groups = pairing->matching.groups;
    int count = 0;
    for (int first = 0, end; first < pairing->count; first = end, count++) {
        Set shared = lines[first];
        for (end = first + 1; end < pairing->count && share_a_pair(shared, lines[end]); end++)
            shared = set_and(shared, lines[end]);
        // The group before took all that it could, and has more choice if it gives some back.
        while (first > 0) {
            int before = groups[first].previous;
            Set wider = set_and(shared, lines[first - 1]);
            if (first - before < 2 || set_count(wider) <= set_count(groups[before].shared))
                break;
            shared = wider;
            first--;
            make_group(pairing, before, first, shared_by(pairing, before, first));
        }
        make_group(pairing, first, end, shared);
    }
    return count;
}

// How many of the crowded squares a group must have.
static inline int demand(Set shared, Set crowded) {
    return greater(2 - set_count(set_minus(shared, crowded)), 0);
}

// Joins a part of a group to its neighbour, unless that adds more to the demand than the part would
// alone. `added` is what the part adds.
static inline bool joins(Set *part, Set neighbour, Set crowded, int *added) {
    if (!share_a_pair(*part, neighbour))
        return false;
    int joined = demand(set_and(*part, neighbour), crowded) - demand(neighbour, crowded);
    if (joined > *added)
        return false;
    *part = set_and(*part, neighbour);
    *added = joined;
    return true;
}

// A cut within a group that has only crowded squares. It is worth 0 unless it lowers the demand.
static Recut weigh_recut(const Pairing *pairing, int group, int cut, Set crowded) {
    const Group *groups = pairing->matching.groups;
    Recut recut = {group, cut, groups[group].next, 0};
    Set left = shared_by(pairing, group, cut), right = shared_by(pairing, cut, recut.end);
    int left_demand = demand(left, crowded), right_demand = demand(right, crowded);
    if (group > 0 && joins(&left, groups[groups[group].previous].shared, crowded, &left_demand))
        recut.first = groups[group].previous;
    if (recut.end < pairing->count &&
        joins(&right, groups[recut.end].shared, crowded, &right_demand))
        recut.end = groups[recut.end].next;
    int relief = 2 - left_demand - right_demand;
    int spare = set_count(set_minus(set_or(left, right), pairing->matching.held));
    // A cut that was made before comes last, or two cuts could undo each other for ever.
    if (relief > 0)
        recut.worth = 4 * relief + 3 * spare + (pairing->was_cut[cut] ? 0 : 100);
    return recut;
}

static bool relieve(Pairing *pairing, Set crowded) {
    Matching *matching = &pairing->matching;
    const Group *groups = matching->groups;
    Recut best = {0};
    for (int group = 0; group < pairing->count; group = groups[group].next) {
        if (set_any(set_minus(groups[group].shared, crowded)))
            continue;
        for (int cut = group + 1; cut < groups[group].next; cut++) {
            Recut recut = weigh_recut(pairing, group, cut, crowded);
            if (recut.worth > best.worth)
                best = recut;
        }
    }
    if (!best.worth)
        return false;
    for (int group = best.first; group < best.end; group = groups[group].next)
        matching->held = set_minus(matching->held, groups[group].held);
    make_group(pairing, best.first, best.cut, shared_by(pairing, best.first, best.cut));
    make_group(pairing, best.cut, best.end, shared_by(pairing, best.cut, best.end));
    pairing->was_cut[best.cut] = true;
    return true;
}

// Pairs `lines`, which cover `squares`, and avoids `unwanted`. Returns the fewest squares that any
// attempt lacked. If that is 0, the pairs are `matching.held`.
static int find_pairing(Pairing *pairing, Set squares, Set unwanted) {
    Matching *matching = &pairing->matching;
    matching->held = EMPTY_SET;
    matching->unwanted = unwanted;
    pairing->work = pairing->count;
    int excess = 2 * cut_into_groups(pairing) - set_count(squares);
    if (excess > 0)
        return excess + 2; // as a matching would seldom use every square
    __builtin_memset(pairing->was_cut, 0, sizeof pairing->was_cut);
    int least = 2 * MAX_PAIRED_LINES;
    for (int recuts = 0;; recuts++) {
        Set crowded;
        int lacking = match(matching, pairing->count, &crowded);
        pairing->work += 2 * pairing->count;
        least = lesser(least, lacking);
        if (lacking == 0)
            shed_unwanted(matching);
        if (lacking == 0 || lacking > MOST_RECUTS || recuts == MOST_RECUTS ||
            !relieve(pairing, crowded))
            return least;
    }
}

#endif
