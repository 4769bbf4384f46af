#include "notation/position.h"
#include "support/check.h"

static const char *canonical(const Board *board) {
    static char buffer[POSITION_BYTES];
    Text text = TEXT_OVER(buffer);
    position_write(&text, board);
    return buffer;
}

TEST(typed_forms_give_the_clean_position) {
    static const char *const forms[] = {
        "XO./.X./...",
        "x0_|-x-|___",
        "xo..x....",
        "x,o,b,b,x,b,b,b,b",
        "  xo. / .x. / ... \r",
        "\xef\xbb\xbfxo./.x./...",
        "X, O, B, B, X, B, B, B, B,",
        "|xo.|.x.|...|",
        "xo./.x./…",
        "\"x\";\"o\";b;b;x;b;b;b;b",
        "xo. .x. ...",
        "x,o,./.,x,./.,.,.",
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        Board board = parsed(forms[i], 0, false);
        assert_string_equal(canonical(&board), "xo./.x./...");
        assert_int_equal(board.turn, MARK_O);
    }
}

TEST(bad_positions_name_the_cause) {
    static const char *const cases[][2] = {
        {"", "empty"},
        {"xo./.x/...", "row 2 has 2 squares, but row 1 has 3"},
        {"xq./.../...", "'q' is not a square"},
        {"x\x1b./.../...", "a control character"},
        {"xo..", "9 squares, not 4"},
        {"xo/..", "2x2"},
        {"xxx/.../...", "X has 3 marks and O has 0"},
        {"xxx/ooo/...", "both X and O"},
        {"xxx/oo./o..", "O moved after X completed a line, unless O moved first"},
        {"xxx.xxx/oo.oo.o/.......", "no single move"},
        {"x,,o,b,b,b,b,b,b,b", "field"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Message problem;
        Record game;
        assert_false(position_parse(cases[i][0], (Conventions){0}, &game, &problem));
        assert_contains(in_english(problem), cases[i][1]);
    }
}

TEST(exactly_the_reachable_3x3_positions_are_accepted) {
    int accepted = 0, finished = 0;
    for (int code = 0; code < BOARDS_OF_NINE; code++) {
        char position[10] = {0};
        int lead = 0;
        for (int square = 0, rest = code; square < 9; square++, rest /= 3) {
            position[square] = "xo."[rest % 3];
            lead += (rest % 3 == 0) - (rest % 3 == 1);
        }
        Message problem;
        Record game;
        if (lead < 0 || !position_parse(position, (Conventions){0}, &game, &problem))
            continue;
        Board board;
        record_board(&game, 0, &board);
        accepted++;
        finished += board.over;
    }
    assert_int_equal(accepted, 5478);
    assert_int_equal(finished, 958);
}

TEST(the_largest_position_survives_a_round_trip) {
    Board board, again;
    board_init(&board, &(Rules){15, 15, 5, false}, MARK_X);
    place_all(&board, "a1 o15 h8");
    again = parsed(canonical(&board), 0, false);
    assert_memory_equal(again.marks, board.marks, sizeof board.marks);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(typed_forms_give_the_clean_position),
        cmocka_unit_test(bad_positions_name_the_cause),
        cmocka_unit_test(exactly_the_reachable_3x3_positions_are_accepted),
        cmocka_unit_test(the_largest_position_survives_a_round_trip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
