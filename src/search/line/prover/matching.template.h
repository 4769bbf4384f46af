// Gives each group of lines two squares of its own, from those that all its lines share. This is a
// bipartite matching, found by augmenting paths.
#ifndef TTT_SEARCH_LINE_PROVER_MATCHING_TEMPLATE_H
#define TTT_SEARCH_LINE_PROVER_MATCHING_TEMPLATE_H

#include "search/line/prover/set.template.h"

enum { MAX_PAIRED_LINES = 128 };

// Lines that follow one another in a list. A group goes by the index of its first line.
typedef struct {
    Set shared, held;
    int next, previous;
} Group;

typedef struct {
    Group groups[MAX_PAIRED_LINES + 1];
    uint8_t holders[SET_SQUARES]; // of the squares in `held`
    Set held;
    Set unwanted; // taken last
} Matching;

static inline void release(Matching *matching, int group, int square) {
    set_remove(&matching->groups[group].held, square);
    set_remove(&matching->held, square);
}

// Gives the group one more square that is not `barred`, or one whose holder can get such a square
// in its place. Held squares in `tried` are passed over, and those looked at are added to it.
static bool augment(Matching *matching, int group, Set barred, Set *tried) {
    Group *own = &matching->groups[group];
    Set spare = set_minus(own->shared, set_or(matching->held, barred));
    int square;
    if (set_any(spare)) {
        Set wanted = set_minus(spare, matching->unwanted);
        square = set_first(set_any(wanted) ? wanted : spare);
    } else {
        Set others = set_minus(set_and(own->shared, matching->held), *tried);
        *tried = set_or(*tried, others);
        others = set_minus(others, own->held);
        do {
            if (!set_any(others))
                return false;
            square = set_pop(&others);
        } while (!augment(matching, matching->holders[square], barred, tried));
        release(matching, matching->holders[square], square);
    }
    matching->holders[square] = (uint8_t)group;
    set_add(&own->held, square);
    set_add(&matching->held, square);
    return true;
}

// Returns how many squares the groups still lack. `crowded` gets squares that are too few for the
// groups that have no others, as in Hall's theorem.
static int match(Matching *matching, int lines, Set *crowded) {
    int lacking = 0;
    *crowded = EMPTY_SET;
    for (int group = 0; group < lines; group = matching->groups[group].next)
        for (int held = set_count(matching->groups[group].held); held < 2; held++) {
            Set tried = *crowded;
            if (!augment(matching, group, EMPTY_SET, &tried)) {
                *crowded = tried;
                lacking++;
            }
        }
    return lacking;
}

// Gives up as many of the unwanted squares as can be replaced.
static void shed_unwanted(Matching *matching) {
    Set stuck = EMPTY_SET;
    for (Set rest = set_and(matching->held, matching->unwanted); set_any(rest);) {
        int square = set_pop(&rest), holder = matching->holders[square];
        Set tried = stuck;
        set_add(&tried, square);
        if (augment(matching, holder, matching->unwanted, &tried))
            release(matching, holder, square);
        else
            stuck = tried;
    }
}

#endif
