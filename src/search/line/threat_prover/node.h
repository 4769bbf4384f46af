// The nodes of the threat prover, and what the table remembers of them. The headers in this folder
// are parts of threat_prover.c, so that the compiler can inline across them.
#ifndef TTT_SEARCH_LINE_THREAT_PROVER_NODE_H
#define TTT_SEARCH_LINE_THREAT_PROVER_NODE_H

#include "search/engine.h"
#include "search/line/judge.h"
#include "search/line/prover/tally.h"

enum { PASS = MAX_SQUARES, ENDLESS = 0xffff, KNOWN_WIN_EFFORT = 3 };

// A longer line of play is given up, which bounds the stack.
enum { MOST_PLIES = 100 };

// Estimates of the work left to prove a node, and to give it up. 0 is done.
typedef struct {
    uint16_t proof, failure;
} Numbers;

#define WON ((Numbers){0, ENDLESS})
#define FAILED ((Numbers){ENDLESS, 0})

typedef struct {
    Mark turn;
    int moves; // left to the attacker, or ANY_LENGTH
    int quiet_moves;
    int ply;
    int last_attack;          // or NO_SQUARE
    int recent[RECENT_MOVES]; // the last moves, the latest first
    // A hash of the moves that led here, without counter-threats, their blocks, and replies to
    // quiet moves. Positions that share it are mostly won by the same move.
    uint64_t attack_hash;
} Node;

typedef struct {
    Numbers numbers;
    // A lasting factor on the proof number, from PLAIN_WEIGHT up. Without it idle threats, which
    // leave few replies and so always look nearly proved, would be tried in every order.
    uint16_t weight;
    uint8_t move;
} Child;

typedef struct {
    Node node;
    bool quiet;    // the defender is to move, and faces neither a line nor a fork
    int known_win; // the attack that has won with the same attack_hash, or NO_SQUARE
    Set asides;    // the defender's counter-threats, or the attacker's block of one
    Set zone;
    int count;
    Child children[MAX_SQUARES];
} Branching;

typedef struct {
    Tally tally;
    ThreatMap map;
    Network *network; // NULL on a board that it does not serve
    Engine *engine;
    Mark attacker, defender;
    int winning_move; // of the node that was proved last
    int work;         // done, and not yet charged
    bool stopped;
} Search;

_Static_assert(sizeof(Search) <= ENGINE_MIN_SCRATCH_BYTES, "the search lives in scratch memory");

static Node node_after(const Search *search, const Branching *from, int move) {
    Node node = from->node;
    bool aside = move != PASS && set_has(from->asides, move);
    if (node.turn == search->attacker) {
        node.moves -= node.moves != ANY_LENGTH;
        node.last_attack = aside ? node.last_attack : move;
    }
    if (!aside && !from->quiet)
        node.attack_hash ^= mark_key(move, node.turn);
    node.quiet_moves = move == PASS ? 0 : node.quiet_moves - (from->quiet && !aside);
    node.recent[1] = node.recent[0];
    node.recent[0] = move == PASS ? NO_SQUARE : move;
    node.turn = other_mark(node.turn);
    node.ply++;
    return node;
}

// A node's entry in the table holds a proof's zone, or else Numbers for each count of quiet moves.
// The entry for an `attack_hash` holds the move that won.
static uint64_t node_key(const Search *search, uint64_t marks_key, Node node) {
    return scramble(marks_key + (uint64_t)(node.moves << 2 | search->attacker << 1 | node.turn));
}

static void remember(Search *search, Node node, Numbers numbers, Set zone, uint64_t nodes) {
    TranspositionTable *table = &search->engine->transpositions;
    uint64_t key = node_key(search, search->tally.key, node);
    Set payload = zone;
    if (numbers.proof) {
        int won;
        const uint64_t *old = transpositions_find(table, key, &won);
        if (old && won)
            return;
        payload = EMPTY_SET;
        if (old)
            __builtin_memcpy(&payload, old, sizeof payload);
        __builtin_memcpy(&payload.words[node.quiet_moves], &numbers, sizeof numbers);
    }
    int effort = effort_of_nodes(nodes) + !numbers.proof;
    __builtin_memcpy(transpositions_store(table, key, !numbers.proof, effort), &payload,
                     sizeof payload);
    if (!numbers.proof && node.moves != ANY_LENGTH)
        remember(search, (Node){node.turn, ANY_LENGTH}, numbers, zone, nodes);
}

static uint64_t key_after(const Search *search, const Branching *from, int move) {
    uint64_t mark = move == PASS ? 0 : mark_key(move, from->node.turn);
    return node_key(search, search->tally.key ^ mark, node_after(search, from, move));
}

// Fills in what the table knows of the position after the move, if anything.
static void recall(const Search *search, const Branching *from, int move, Numbers *numbers,
                   Set *zone) {
    int won, quiet_moves = node_after(search, from, move).quiet_moves;
    const uint64_t *payload =
        transpositions_find(&search->engine->transpositions, key_after(search, from, move), &won);
    if (!payload || (!won && !payload[quiet_moves]))
        return;
    *numbers = WON;
    __builtin_memcpy(zone, payload, sizeof *zone);
    if (!won)
        __builtin_memcpy(numbers, &payload[quiet_moves], sizeof *numbers);
}

#endif
