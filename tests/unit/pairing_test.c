#define SET_WORDS 1
#include "search/line/prover/pairing.template.h"

#include "rules/lines.h"
#include "support/check.h"

// X's lines in the prover's order, after random marks of which most are O's. Returns their squares.
static Set draw_lines(Rules rules, int marks, Random *random, Pairing *pairing) {
    Board board;
    board_init(&board, &rules, MARK_X);
    for (int i = 0; i < marks; i++)
        board.marks[random_below(random, rules_squares(&rules))] = i % 4 == 3 ? MARK_X : MARK_O;
    Set squares = EMPTY_SET;
    pairing->count = 0;
    for (Line start = {0}; line_next(&board, &start);) {
        Line line = start;
        for (bool more = line_is_at_edge(&board, &line); more; more = line_slide(&board, &line)) {
            Set missing = EMPTY_SET;
            for (int i = 0; i < rules.line; i++)
                if (board.marks[line.first + i * line.stride] == NO_MARK)
                    set_add(&missing, line.first + i * line.stride);
            if (line.marks[MARK_O] == 0) {
                pairing->lines[pairing->count++] = missing;
                squares = set_or(squares, missing);
            }
        }
    }
    return squares;
}

// The definition, which knows nothing of groups: disjoint pairs, and a whole one in every line.
static void assert_is_pairing(const Pairing *pairing) {
    const Matching *matching = &pairing->matching;
    bool covered[MAX_PAIRED_LINES] = {0};
    Set used = EMPTY_SET;
    for (int group = 0; group < pairing->count; group = matching->groups[group].next) {
        Set pair = matching->groups[group].held;
        assert_int_equal(set_count(pair), 2);
        assert_false(set_any(set_and(pair, used)));
        used = set_or(used, pair);
        for (int i = 0; i < pairing->count; i++)
            covered[i] |= !set_any(set_minus(pair, pairing->lines[i]));
    }
    assert_memory_equal(&used, &matching->held, sizeof used);
    for (int i = 0; i < pairing->count; i++)
        assert_true(covered[i]);
}

static bool was_recut(const Pairing *pairing) {
    return memchr(pairing->was_cut, true, sizeof pairing->was_cut);
}

TEST(whatever_is_found_is_a_pairing) {
    static const Rules boards[] = {{5, 5, 4}, {8, 4, 4},  {15, 4, 4}, {7, 7, 5},
                                   {8, 8, 5}, {12, 5, 5}, {8, 8, 6},  {9, 3, 3}};
    Random random = {1};
    int found = 0, recut = 0;
    for (int round = 0; round < 20000; round++) {
        Pairing pairing;
        Set squares = draw_lines(boards[round % COUNT_OF(boards)], 4 + random_below(&random, 20),
                                 &random, &pairing);
        if (find_pairing(&pairing, squares, (Set){{random_next(&random)}}) > 0)
            continue;
        assert_is_pairing(&pairing);
        found++;
        recut += was_recut(&pairing);
    }
    assert_true(found > 5000 && recut > 500);
}

// Tries every pair for the first line, and so on.
static bool has_pairing(const Set *lines, int count, Set used) {
    if (count == 0)
        return true;
    for (Set firsts = set_minus(lines[0], used); set_any(firsts);) {
        int first = set_pop(&firsts);
        for (Set seconds = firsts; set_any(seconds);) {
            Set pair = {{bit_of(first) | bit_of(set_pop(&seconds))}};
            int covered = 1;
            while (covered < count && !set_any(set_minus(pair, lines[covered])))
                covered++;
            if (has_pairing(lines + covered, count - covered, set_or(used, pair)))
                return true;
        }
    }
    return false;
}

TEST(few_pairings_are_missed) {
    Random random = {2};
    int existing = 0, missed = 0;
    for (int round = 0; round < 1000; round++) {
        Pairing pairing;
        Set squares = draw_lines((Rules){6, 4, 4}, 3 + round % 4, &random, &pairing);
        bool exists = has_pairing(pairing.lines, pairing.count, EMPTY_SET);
        bool found = find_pairing(&pairing, squares, EMPTY_SET) == 0;
        assert_true(exists || !found);
        existing += exists;
        missed += exists && !found;
    }
    assert_in_range(existing, 200, 900);
    assert_in_range(missed, 0, existing / 50);
}

TEST(an_unwanted_square_is_used_only_where_it_must_be) {
    // The first line takes squares 0 and 2, and must give up 0 for the second to avoid 4 and 5.
    Pairing pairing = {.lines = {{{0x0d}}, {{0x33}}}, .count = 2};
    Set unwanted = {{0x30}};
    assert_int_equal(find_pairing(&pairing, (Set){{0x3f}}, unwanted), 0);
    assert_is_pairing(&pairing);
    assert_int_equal(pairing.matching.held.words[0], 0x0f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_is_found_is_a_pairing),
        cmocka_unit_test(few_pairings_are_missed),
        cmocka_unit_test(an_unwanted_square_is_used_only_where_it_must_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
