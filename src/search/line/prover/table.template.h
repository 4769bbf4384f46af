// What the prover keeps in its engine's table, and what it shares with a team.
#ifndef TTT_SEARCH_LINE_PROVER_TABLE_TEMPLATE_H
#define TTT_SEARCH_LINE_PROVER_TABLE_TEMPLATE_H

#include "search/line/prover/node.template.h"

// An entry's note has seven bits: the result, and six for the allowance.
enum { UNLIMITED_IN_NOTE = 63 };

// A node that has cost less is not worth the team's lock.
enum { LEAST_SHARED_NODES = 128 };

// The search of one node.
typedef struct {
    const Node *node;
    uint64_t key;
    uint64_t nodes_before;
} Visit;

static inline Visit visit_of(const Prover *prover, const Node *node, uint64_t key) {
    return (Visit){node, key, prover->engine->budget.nodes};
}

static inline uint64_t cost_of(const Prover *prover, const Visit *visit) {
    return prover->engine->budget.nodes - visit->nodes_before;
}

static inline bool is_shared(const Prover *prover, const Visit *visit) {
    return prover->engine->team && cost_of(prover, visit) >= LEAST_SHARED_NODES;
}

// Whether an entry settles the node. A win holds with more moves, and a failure with fewer.
static inline bool read_entry(const Prover *prover, const Node *node, int note,
                              const uint64_t *payload, Side *succeeded, Set *zone) {
    int allowance = note >> 1 == UNLIMITED_IN_NOTE ? UNLIMITED : note >> 1;
    bool won = note & 1;
    if (node == prover->root || (won ? allowance > node->allowance : allowance < node->allowance))
        return false;
    *succeeded = won ? ATTACKER : DEFENDER;
    for (int i = 0; i < SET_WORDS; i++)
        zone->words[i] = payload[i];
    return true;
}

static inline bool recall(const Prover *prover, const Visit *visit, Side *succeeded, Set *zone) {
    int note;
    const uint64_t *payload =
        transpositions_find(&prover->engine->transpositions, visit->key, &note);
    return payload && read_entry(prover, visit->node, note, payload, succeeded, zone);
}

// Asked before each move, since another engine may finish the node meanwhile.
static inline bool recall_from_team(const Prover *prover, const Visit *visit, Side *succeeded,
                                    Set *zone) {
    int note;
    uint64_t payload[SET_WORDS];
    return is_shared(prover, visit) &&
           team_find(prover->engine->team, visit->key, &note, payload, SET_WORDS) &&
           read_entry(prover, visit->node, note, payload, succeeded, zone);
}

static inline void remember(Prover *prover, const Visit *visit, Side succeeded, Set zone) {
    int allowance = visit->node->allowance;
    if (prover->stopped || (allowance != UNLIMITED && allowance >= UNLIMITED_IN_NOTE))
        return;
    int note = lesser(allowance, UNLIMITED_IN_NOTE) << 1 | (succeeded == ATTACKER);
    int effort = effort_of_nodes(cost_of(prover, visit));
    uint64_t *payload =
        transpositions_store(&prover->engine->transpositions, visit->key, note, effort);
    for (int i = 0; i < SET_WORDS; i++)
        payload[i] = zone.words[i];
    if (is_shared(prover, visit))
        team_store(prover->engine->team, visit->key, note, effort, zone.words, SET_WORDS);
}

// The same for a move and its images in a symmetric position, since one search settles them all.
static inline uint64_t task_key(const Prover *prover, const Visit *visit, int move) {
    int least = move;
    for (int symmetry = 1; visit->node->symmetries >> symmetry; symmetry++)
        if (visit->node->symmetries >> symmetry & 1)
            least = lesser(least, prover->images[symmetry][move]);
    return scramble(visit->key + (uint64_t)(visit->node->allowance << 8 | least));
}

// The move with the highest score, except that those which the team has begun come last.
static inline int next_move(const Prover *prover, const Visit *visit, Set moves,
                            int scores[SET_SQUARES]) {
    enum { PUT_OFF = 1 << 30 }; // far more than any score
    for (;;) {
        int move = highest_scoring(moves, scores);
        if (!is_shared(prover, visit) || scores[move] < -PUT_OFF / 2 ||
            !team_begin(prover->engine->team, task_key(prover, visit, move)))
            return move;
        scores[move] -= PUT_OFF;
    }
}

#endif
