// Proofs, without search, that the attacker cannot win although it is their move.
#ifndef TTT_SEARCH_LINE_PROVER_PAIRING_TEMPLATE_H
#define TTT_SEARCH_LINE_PROVER_PAIRING_TEMPLATE_H

#include "base/numbers.h"
#include "search/line/prover/node.template.h"

// Lines are tracked as the bits of one word.
enum { MAX_PAIRED_LINES = 64 };

// Looks greedily for disjoint pairs of squares such that every line holds a whole pair. The
// defender then answers each square with its partner, and no line is ever completed.
static bool find_pairing(const Set *lines, int count, Set *paired) {
    uint64_t through[SET_SQUARES] = {0};
    for (int i = 0; i < count; i++)
        for (Set rest = lines[i]; set_any(rest);)
            through[set_pop(&rest)] |= bit_of(i);

    Set used = EMPTY_SET;
    for (uint64_t bare = count == 64 ? ~(uint64_t)0 : bit_of(count) - 1; bare;) {
        // The line with the fewest squares left has the least choice, so it goes first.
        int tightest = SET_SQUARES << 6;
        for (uint64_t rest = bare; rest; rest &= rest - 1) {
            int i = __builtin_ctzll(rest), rank = set_count(set_minus(lines[i], used)) << 6 | i;
            tightest = lesser(tightest, rank);
        }
        if (tightest >> 6 < 2)
            return false;

        // The best pair covers many lines, and takes squares from few others.
        int best = 0;
        for (Set firsts = set_minus(lines[tightest & 63], used); set_any(firsts);) {
            int a = set_pop(&firsts);
            for (Set seconds = firsts; set_any(seconds);) {
                int b = set_pop(&seconds);
                int covered = count_bits(through[a] & through[b] & bare);
                int robbed = count_bits((through[a] ^ through[b]) & bare);
                int rank = (256 + 4 * covered - robbed) << 16 | a << 8 | b;
                best = greater(best, rank);
            }
        }
        int a = best >> 8 & 255, b = best & 255;
        set_add(&used, a);
        set_add(&used, b);
        bare &= ~(through[a] & through[b]);
    }
    *paired = used;
    return true;
}

// Whether the lines that are within the allowance can all be stopped. If so, `zone` gets the
// squares that the defence needs.
// Not inlined, or its arrays would be on the stack once for every ply.
__attribute__((noinline)) static bool can_block_all(Lines lines, int allowance, Set *zone) {
    Set reachable[MAX_PAIRED_LINES], squares = EMPTY_SET;
    int count = 0, potential = 0;
    for (int i = 0; i < lines.count; i++) {
        Set line = lines.lines[i];
        if (set_count(line) > allowance)
            continue;
        if (count < MAX_PAIRED_LINES)
            reachable[count] = line;
        count++;
        potential += line_potential(line);
        squares = set_or(squares, line);
    }
    // Where coin tosses would complete two lines or more, a pairing is too rare to look for.
    if (count <= MAX_PAIRED_LINES && potential < 2 * CERTAIN &&
        find_pairing(reachable, count, zone))
        return true;
    // Erdős and Selfridge (1973): a completed line has a potential of CERTAIN. From under half of
    // that, a defender who always takes the square of most potential keeps the sum below it.
    *zone = squares;
    return potential < CERTAIN / 2;
}

#endif
