// The proof search where completing a line wins.
//
// Every result comes with a zone: squares such that the side that succeeded would still succeed
// if its opponent were given every open square outside them. When a move fails with some zone, all
// moves outside that zone fail too, and are never tried. This is the relevancy zone of Hsu et al.
// (2020), kept here for both sides.
#ifndef TTT_SEARCH_LINE_PROVER_NORMAL_TEMPLATE_H
#define TTT_SEARCH_LINE_PROVER_NORMAL_TEMPLATE_H

#include "search/line/prover/defence.template.h"
#include "search/line/prover/table.template.h"

typedef struct {
    Set wins;    // squares that complete a line
    Set threats; // squares that leave a line one short
    Set forks;   // squares that leave two different squares to win on
    Set live;
} Tactics;

static Tactics find_tactics(Lines lines) {
    Tactics found = {EMPTY_SET, EMPTY_SET, EMPTY_SET, EMPTY_SET};
    for (int i = 0; i < lines.count; i++) {
        Set line = lines.lines[i];
        int missing = set_count(line);
        found.live = set_or(found.live, line);
        if (missing > 2)
            continue;
        if (missing == 1) {
            found.wins = set_or(found.wins, line);
            continue;
        }
        // Two lines can lack the same two squares, and that is no fork.
        Set shared = set_and(line, found.threats);
        bool repeated = false;
        if (set_count(shared) == 2)
            for (int j = 0; j < i; j++)
                repeated |=
                    set_count(set_or(line, lines.lines[j])) == 2 && set_count(lines.lines[j]) == 2;
        if (!repeated)
            found.forks = set_or(found.forks, shared);
        found.threats = set_or(found.threats, line);
    }
    return found;
}

// The fork's square, and two squares that it threatens.
static Set fork_squares(Lines lines, int fork) {
    Set squares = EMPTY_SET;
    for (int i = 0; set_count(squares) < 3; i++)
        if (set_has(lines.lines[i], fork) && set_count(lines.lines[i]) == 2)
            squares = set_or(squares, lines.lines[i]);
    return squares;
}

// Whether the side has this many moves left to complete a line with.
static inline bool has_moves(const Node *node, Side side, int moves) {
    return side == DEFENDER || node->allowance >= moves;
}

static Side search(Prover *prover, const Node *node, Set *zone);

static Side succeed_by(Prover *prover, const Node *node, int move) {
    if (node == prover->root)
        prover->root_move = move;
    return node->turn;
}

// Narrows the moves to those that meet the opponent's forks, by a block or by a threat.
static void meet_forks(const Node *node, Tactics own, Set forks, Set *moves, Set *zone) {
    while (set_any(forks)) {
        Set squares = fork_squares(node->of[!node->turn], set_pop(&forks));
        *moves = set_and(*moves, set_or(squares, own.threats));
        *zone = set_or(*zone, squares);
    }
    secure(zone, node->of[node->turn], 3);
}

static Side try_moves(Prover *prover, const Visit *visit, Set moves, Set *zone) {
    const Node *node = visit->node;
    Side mover = node->turn, succeeded;
    int scores[SET_SQUARES] = {0};
    if (mover == ATTACKER) {
        add_potentials(node->of[ATTACKER], 4, moves, scores);
        add_potentials(node->of[DEFENDER], 1, moves, scores);
    } else if (set_any(moves)) {
        int move = weigh_defences(prover, node, moves, scores, zone);
        if (move != NO_SQUARE)
            return succeed_by(prover, node, move);
    }
    while (set_any(moves) && !prover->stopped) {
        if (recall_from_team(prover, visit, &succeeded, zone))
            return succeeded;
        int move = next_move(prover, visit, moves, scores);
        Node child;
        Set needed;
        node_play(prover, node, move, ATTACKER, &child);
        if (mover == ATTACKER)
            child.untried = moves;
        if (search(prover, &child, &needed) == mover) {
            *zone = needed;
            set_add(zone, move);
            return succeed_by(prover, node, move);
        }
        // A symmetric position has the refutation in each of its images.
        for (int symmetry = 0; (node->symmetries | 1) >> symmetry; symmetry++) {
            if (!((node->symmetries | 1) >> symmetry & 1))
                continue;
            Set image = symmetry ? set_transform(prover, symmetry, needed) : needed;
            moves = set_and(moves, image);
            *zone = set_or(*zone, image);
        }
    }
    return !mover;
}

// The side to move must block the opponent's winning squares, of which there is at least one.
static Side answer_threats(Prover *prover, const Node *node, Set threats, Set *zone) {
    int block = set_pop(&threats);
    Side succeeded = !node->turn;
    *zone = EMPTY_SET;
    if (set_any(threats)) {
        set_add(zone, set_first(threats));
    } else {
        Node child;
        node_play(prover, node, block, ATTACKER, &child);
        succeeded = search(prover, &child, zone);
    }
    set_add(zone, block);
    if (succeeded == node->turn)
        return succeed_by(prover, node, block);
    secure(zone, node->of[node->turn], 2);
    return succeeded;
}

static Side search_quiet(Prover *prover, const Visit *visit, Tactics own, Tactics other,
                         Set *zone) {
    const Node *node = visit->node;
    Side mover = node->turn;
    if ((mover == ATTACKER || node->allowance < 2 || !set_any(other.live)) &&
        shortfall(prover, node, EMPTY_SET, zone) == 0)
        return DEFENDER;
    Set moves = set_or(own.live, other.live);
    *zone = EMPTY_SET;
    if (set_any(other.forks) && has_moves(node, !mover, 2))
        meet_forks(node, own, other.forks, &moves, zone);
    return try_moves(prover, visit, moves, zone);
}

// Returns the side that succeeds.
static Side search(Prover *prover, const Node *node, Set *zone) {
    Side mover = node->turn;
    *zone = EMPTY_SET;
    if (!node_enter(prover, node))
        return DEFENDER;
    uint64_t key = node->key + (mover == ATTACKER ? 0 : 0xa4093822299f31d0U);
    __builtin_prefetch(transpositions_bucket(&prover->engine->transpositions, key));

    Tactics own = find_tactics(node->of[mover]), other = find_tactics(node->of[!mover]);
    if (set_any(own.wins) && has_moves(node, mover, 1)) {
        set_add(zone, set_first(own.wins));
        secure(zone, node->of[!mover], 1);
        return succeed_by(prover, node, set_first(own.wins));
    }
    if (set_any(other.wins) && node->allowance > 0)
        return answer_threats(prover, node, other.wins, zone);
    if (set_any(own.forks) && has_moves(node, mover, 2) && node->allowance > 0) {
        *zone = fork_squares(node->of[mover], set_first(own.forks));
        secure(zone, node->of[!mover], 2);
        return succeed_by(prover, node, set_first(own.forks));
    }

    Visit visit = visit_of(prover, node, key);
    Side succeeded;
    if (recall(prover, &visit, &succeeded, zone))
        return succeeded;
    succeeded = search_quiet(prover, &visit, own, other, zone);
    remember(prover, &visit, succeeded, *zone);
    return succeeded;
}

#endif
