// A position as the prover sees it: for each side, the squares still missing from each line that
// the other has not blocked. Marks that no longer matter leave no trace, so positions that differ
// only in those share one entry of the table.
#ifndef TTT_SEARCH_LINE_PROVER_NODE_TEMPLATE_H
#define TTT_SEARCH_LINE_PROVER_NODE_TEMPLATE_H

#include "base/numbers.h"
#include "rules/lines.h"
#include "search/line/prover.h"
#include "search/line/prover/set.template.h"

// The attacker is the side that is claimed to win. A draw is the defender's success.
typedef enum { ATTACKER, DEFENDER } Side;

typedef struct {
    Set *lines;
    int count;
} Lines;

typedef struct {
    Lines of[2]; // by Side, one list after the other in the scratch memory
    Set open;
    Set untried; // the attacker's other moves at their last choice: a zone does well to omit them
    uint64_t key;
    unsigned symmetries; // as from symmetries_of
    Side turn;
    int allowance; // moves left to the side that must complete the line, or UNLIMITED
} Node;

typedef struct {
    Engine *engine;
    uint8_t images[MAX_SYMMETRIES][SET_SQUARES]; // of each square, under the root's symmetries
    const Set *scratch_end;
    const Node *root;
    int root_move;
    bool stopped; // every result from here on is meaningless
} Prover;

enum { UNLIMITED = 1000 };

static inline uint64_t line_key(Set line, Side side) {
    return set_hash(line, side == ATTACKER ? 0x243f6a8885a308d3U : 0x13198a2e03707344U);
}

// Counts the node, and tells whether there is time and room to search it.
static inline bool node_enter(Prover *prover, const Node *node) {
    int lines = node->of[ATTACKER].count + node->of[DEFENDER].count;
    const Set *end = node->of[ATTACKER].lines + lines;
    if (engine_charge(prover->engine, 20 + lines * SET_WORDS) || prover->scratch_end - end < lines)
        prover->stopped = true;
    return !prover->stopped;
}

// `completer` is the side that would complete the line, whose moves use up the allowance: the
// attacker, or in misère the defender.
static void node_play(const Prover *prover, const Node *node, int square, Side completer,
                      Node *child) {
    *child = *node;
    child->turn = !node->turn;
    set_remove(&child->open, square);
    if (node->turn == completer && node->allowance != UNLIMITED)
        child->allowance--;
    for (int symmetry = 1; child->symmetries >> symmetry; symmetry++)
        if (prover->images[symmetry][square] != square)
            child->symmetries &= ~(1U << symmetry);

    uint64_t key = node->key;
    Set *next = node->of[DEFENDER].lines + node->of[DEFENDER].count;
    for (Side side = ATTACKER; side <= DEFENDER; side++) {
        Set *first = next;
        const Set *line = node->of[side].lines, *end = line + node->of[side].count;
        for (; line < end; line++) {
            *next = *line;
            if (set_has(*line, square)) {
                key -= line_key(*line, side);
                if (side != node->turn)
                    continue;
                set_remove(next, square);
                key += line_key(*next, side);
            }
            next++;
        }
        child->of[side] = (Lines){first, (int)(next - first)};
    }
    child->key = key;
}

static Set set_transform(const Prover *prover, int symmetry, Set set) {
    Set image = EMPTY_SET;
    while (set_any(set))
        set_add(&image, prover->images[symmetry][set_pop(&set)]);
    return image;
}

// Widens the zone until each line has `least` squares in it, or all that it lacks. Marks outside
// the zone then leave every line at least that far from complete.
static void secure(Set *zone, Lines lines, int least) {
    Set wider = *zone;
    for (int i = 0; i < lines.count; i++) {
        int inside = set_count(set_and(lines.lines[i], wider));
        for (Set rest = set_minus(lines.lines[i], wider); inside < least && set_any(rest); inside++)
            set_add(&wider, set_pop(&rest));
    }
    *zone = wider;
}

// The chance that coin tosses would complete a line, out of CERTAIN.
enum { CERTAIN = 1 << 16 };

static inline int line_potential(Set line) {
    return CERTAIN >> set_count(line);
}

// Adds each line's potential, times `weight`, to the scores of its squares among `wanted`.
static void add_potentials(Lines lines, int weight, Set wanted, int scores[SET_SQUARES]) {
    for (int i = 0; i < lines.count; i++) {
        int potential = line_potential(lines.lines[i]) * weight;
        for (Set rest = set_and(lines.lines[i], wanted); set_any(rest);)
            scores[set_pop(&rest)] += potential;
    }
}

static int highest_scoring(Set squares, const int scores[SET_SQUARES]) {
    int best = set_pop(&squares);
    while (set_any(squares)) {
        int square = set_pop(&squares);
        if (scores[square] > scores[best])
            best = square;
    }
    return best;
}

#endif
