#include "base/random.h"
#include "support/check.h"
#include "support/reading.h"
#include "support/reread.h"

// xo./.x./...
static const char SET_UP[] = "ttt2-3x3-3-o-xo2x4";

TEST(every_layout_gives_the_same_position) {
    static const char *const cases[][2] = {
        {"xo./.x./...", SET_UP},
        {"xo.\r\n.x.\r\n...\r\n", SET_UP},
        {"“×○./.×./...”", SET_UP},
        {"‘xo..x....’", SET_UP},
        {"❌⭕⬜\n⬜❌⬜\n⬜⬜⬜", SET_UP},
        {"XO / X /   ", SET_UP},
        {"\"XO / X /   \"\n", SET_UP},
        {"XO \n X \n   \n", SET_UP},
        {"X|O| \n-+-+-\n |X| \n-+-+-\n | | ", SET_UP},
        {"X|O|\n-+-+-\n|X|\n-+-+-\n||", SET_UP},
        {"X|O| \n-----\n |X| \n-----\n | | ", SET_UP},
        {"X|O| \n-|-|-\n |X| \n-|-|-\n | | ", SET_UP},
        {"x|o|-\n-|x|-\n-|-|-", SET_UP},
        {"_X_|_O_|___\n___|_X_|___\n   |   |", SET_UP},
        {" X | O |   \n---|---|---\n   | X |   \n---|---|---\n   |   |   ", SET_UP},
        {"| x | o |   |\n|---|---|---|\n|   | x |   |\n|   |   |   |", SET_UP},
        {"|x|o| |\n| |x| |\n| | | |", SET_UP},
        {"  +-+-+-+\n  |x|o| |\n  +-+-+-+\n  | |x| |\n  +-+-+-+\n  | | | |\n  +-+-+-+", SET_UP},
        {"```\nx | o | .\n. | x | .\n. | . | .\n```", SET_UP},
        {"     a   b   c\n  1  X │ O │\n    ───┼───┼───\n  2    │(X)│\n    ───┼───┼───\n  3 [ ]│   "
         "│",
         SET_UP},
        {"  a b c\n1 x o .\n2 . x .\n3 . . .", SET_UP},
        {"| | | |\n|-|-|-|\n|x|o| |\n| |x| |\n| | | |", SET_UP},
        {"|a|b|c|\n|-|-|-|\n|x|o| |\n| |x| |\n| | | |", SET_UP},
        {"   |   |\n X | O |\n___|___|___\n   |   |\n   | X |\n___|___|___\n   |   |\n   |   |\n   "
         "|   |",
         SET_UP},
        {"x,o,,,x,,,,", SET_UP},
        {"x;o;;;x;;;;;;", SET_UP},
        {"x\to\t\t\tx\t\t\t\t", SET_UP},
        {"x\to\tb\tb\tx\tb\tb\tb\tb\tpositive", SET_UP},
        {"\"x\",\"o\",\"\",\"\",\"x\",\"\",\"\",\"\",\"\"", SET_UP},
        {"x,o,b,b,x,b,b,b,b,positive", SET_UP},
        {"x,o,b,b,x,b,b,b,b,0", SET_UP},
        {"x,o,,,x,,,,,\"one, two, three, four\",2024", SET_UP},
        {"TL,TM,TR,ML,MM,MR,BL,BM,BR,class\nx,o,b,b,x,b,b,b,b,true\n,,,,,,,,,\n", SET_UP},
        {"a1,b1,c1,a2,b2,c2,a3,b3,c3\nx,o,,,x,,,,", SET_UP},
        {"x,o,\n,x,\n,,", SET_UP},
        {"x\to\t\n\tx\t\n\t\t\n", SET_UP},
    };
    assert_readings(cases, COUNT_OF(cases));
    assert_string_equal(reading(sample_text("grid.txt")), SET_UP);
}

TEST(a_layout_gives_the_board_its_size) {
    static const char *const cases[][2] = {
        {"XOO/X  /X  ", "ttt2-3x3-3-o-xoox2x2"},
        {".../.../...", "ttt1-3x3-3-x"},
        {" | | \n-+-+-\n | | \n-+-+-\n | | ", "ttt1-3x3-3-x"},
        {"x...\n.o..\n....\n....", "ttt2-4x4-4-x-x4o10"},
        {"  x . . .\n  . o . .\n  . . . .\n\n", "ttt2-4x3-3-x-x4o6"},
        {"X O X O\nX O X O\nO X O X\nO X O X", "ttt2-4x4-4-x-xoxoxoxooxoxoxox"},
        {"XO X\nO XO\nXO X\n OXO", "ttt2-4x4-4-x-xo1xo1xoxo1x1oxo"},
        {" |x| | | \n-+-+-+-+-\n | |o| | \n-+-+-+-+-\n | | | | ", "ttt2-5x3-3-x-1x5o7"},
        {" |x| \n |o| \n | | ", "ttt2-3x3-3-x-1x2o4"},
    };
    assert_readings(cases, COUNT_OF(cases));
}

TEST(bare_moves_take_the_board_that_is_set_or_else_the_largest) {
    static const char *const cases[][2] = {
        {"b2 a1", "ttt1-3x3-3-x-b2-a1"},
        {"B2, A1.\n", "ttt1-3x3-3-x-b2-a1"},
        {"b2\na1\nc3", "ttt1-3x3-3-x-b2-a1-c3"},
        {"h8i9j10", "ttt1-15x15-5-x-h8-i9-j10"},
        {"1. b2 a1 2. o10", "ttt1-15x15-5-x-b2-a1-o10"},
    };
    assert_readings(cases, COUNT_OF(cases));
    ReadingDefaults set = {{.width = 5, .height = 4, .line = 3, .misere = true}, {.first = MARK_O}};
    assert_string_equal(reading_with("e4-a1", set), "ttt1-5x4-3-misere-o-e4-a1");
    assert_string_equal(reading_with("e5", set), "ttt1-15x15-5-o-e5");
}

TEST(a_psq_file_gives_its_moves) {
    assert_string_equal(reading(sample_text("game.psq")), "ttt1-15x15-5-x-h8-i9-j8-i7");
    assert_string_equal(
        reading("\xef\xbb\xbfPiskvorky 9x7, 0:0, 1\r\n9,1,5\r\n\r\n1, 7\r\n-1\r\n1,Freestyle"),
        "ttt1-9x7-5-o-i1-a7");
}

TEST(each_sample_file_gives_its_game) {
    static const char *const cases[][2] = {
        {"wrapped-moves.txt", "ttt1-3x3-3-x-b2-a1-c1-a2-a3"},
        {"columns-by-name.csv", "ttt2-3x3-3-x-xo1xo4"},
        {"ultimate-bare.txt", "ttt1-9x9-3-ultimate-x-e3-e7-e2-e4-e1"},
        {"ultimate.upgn", "ttt1-9x9-3-ultimate-x-e5-e4-d1-b2"},
        {"result-token.txt", "ttt1-15x15-5-x-h8-a1-h9-a2-h10-a3-h11-a4-h12"},
        {"five.sgf", "ttt1-15x15-5-x-h8-i7-g7"},
        {"label-first.csv", SET_UP},
        {"title-row.csv", SET_UP},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(reading(sample_text(cases[i][0])), cases[i][1]);
}

TEST(other_files_of_those_kinds_are_read_too) {
    static const char *const cases[][2] = {
        {"id;C3;B3;A3;C2;B2;A2;C1;B1;A1\n7;;;;;x;;;o;x", SET_UP},
        {"Title,,\n,,\nwinner,BR,BM,BL,MR,MM,ML,TR,TM,TL\no,b,b,b,b,x,b,b,o,x", SET_UP},
        {"\"a, b\",c1,c2,c3,c4,c5,c6,c7,c8,c9\n\"x, o\",x,o,,,x,,,,", SET_UP},
        {"a1,a2,a3,b1,b2,b3,c1,c2,c3,d1,d2,d3\nx,,,,,,,,,o,,", "ttt2-4x3-3-x-x2o8"},
        {"Ann v Joe\n\n1. b2 a1\n2. c1", "ttt1-3x3-3-x-b2-a1-c1"},
        {"1. b2! {the\ncentre} 1... a1 2. c1 1/2-1/2", "ttt1-3x3-3-x-b2-a1-c1"},
        {"1. b2 a1 3. c1 a2", "ttt1-3x3-3-x-b2-a1-c1-a2"},
        {"(;GM[4]SZ[9:7]C[a ) \\] b]\n;W[ia]\n(;B[ag])(;B[bb]))", "ttt1-9x7-5-o-i1-a7"},
        {"(;GM[4]SZ[5]AB[aa][ba]AW[ca];W[ee])", "ttt2-5x5-5-o-xxo22-e5"},
    };
    assert_readings(cases, COUNT_OF(cases));
}

TEST(a_file_that_cannot_be_read_whole_names_the_cause) {
    static const char *const cases[][2] = {
        {"a1,b1,c1,a2,b2,c2,a3,b3,b3\nx,o,,,x,,,,", "each square of the board once"},
        {"a1,a2,a3,b1,b2,b3,c1,c2,c3\nx,x,,o,o", "does not match the header"},
        {"a1,a2,a3,b1,b2,b3,c1,c2,c3\n,x,,,,,,,,o", "does not match the header"},
        {"2. c1 a2", "begin at number 2"},
        {"1. h8 a1\n4. h9 a2", "number 4 follows number 1"},
        {"1. b2 a1 1-0 by resignation", "text after the result"},
        {"[Event \"a\"]\n1. b2 *\n[Event \"b\"]\n1. a1 *", "several games"},
        {"[FEN \"9/9\"]\n1. e5", "FEN tag"},
        {"(;GM[1]SZ[9];B[ee])", "not of gomoku"},
        {"(;GM[4]SZ[20];B[hh])", "the board is 20x20"},
        {"(;GM[4];B[hh];W[i", "cut short"},
        {"(;GM[4];B[hh];W[])", "move 2 is a pass"},
        {"(;GM[4];B[hh];B[aa])", "move 2 is by the same player"},
        {"(;GM[4];B[hh];AW[aa])", "only before the first move"},
        {"(;GM[4];B[hh])(;GM[4];B[aa])", "several games"},
    };
    assert_refusals(cases, COUNT_OF(cases));
}

TEST(a_doubtful_reading_says_what_was_assumed) {
    static const char *const cases[][2] = {
        {"e3 e7 e2 e4 e1", "assumed.variant"},
        {"e5 e4", "assumed.line"},
        {"[Event \"a\"]\n1. b2 a1", "assumed.line"},
        {"(;GM[4]RU[Renju];B[hh])", "assumed.line"},
        {"p,q,r,s,t,u,v,w,y\nx,o,,,x,,,,", "assumed.columns"},
        {"a1,b1,c1,a2,b2,c2,a3,b3,c3\nx,o,,,x,,,,", ""},
        {"(;GM[4];B[hh])", ""},
        {"h8 i7 g7", ""},
        {"b2 a1", ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Link found;
        Message remark;
        assert_true(read_game(cases[i][0], (ReadingDefaults){STANDARD_RULES}, &found, &remark));
        assert_string_equal(remark.id ? remark.id : "", cases[i][1]);
    }
    assert_contains(reading("e5 e4 d1 b2 e6 e8 a1"), "move 7, a1, ");
    ReadingDefaults asked = {{15, 15, 5}, .size_was_asked_for = true};
    assert_string_equal(reading_with("e3 e7 e2 e4", asked), "ttt1-15x15-5-x-e3-e7-e2-e4");
}

TEST(what_is_unclear_or_too_large_names_the_cause) {
    static const char *const cases[][2] = {
        {"", "the position is empty"},
        {"good game", "no game record, position or moves"},
        {"\xff\xfex", "UTF-16"},
        {"x\xff./.../...", "not UTF-8"},
        {"b2 b2", "move 2, b2, is on a taken square"},
        {"h8 p9", "move 2, p9, is off the board"},
        {"h8 and i9", "move 2 is not a square"},
        {"Piskvorky 20x20, 11:11, 0\n10,10,0",
         "the board is 20x20, but each side must be from 3 to 15"},
        {"Piskvorky 15x15, 11:11, 0\n8,8,0\n99,1,0", "move 2, 99,1, is off the board"},
        {"Piskvorky 15x15, 11:11, 0\n8,8,0\n9;9\n7,7,0", "move 2 is not a column and a row"},
        {"x||\n-+-+-\n||\n-+-+-\n||\no||\n-+-+-\n||\n-+-+-\n||", "give one grid"},
        {"XOO\nX\nX", "row 2 has 1 square, but row 1 has 3"},
        {"X O X\nO   X\nX O O", "gaps or empty squares"},
        {" |x| | | \n | |o| | \n | | | | ", "a frame or empty columns"},
        {"x|o|\n-+-+-\nxo||\n-+-+-\n||", "more than one square"},
        {"x|q|\n-+-+-\n||\n-+-+-\n||", "'q' is not a square"},
        {"x,o,,,x,,,", "9 fields before any labels, not 8"},
        {"x,,,,o,,,,,,,,,,,", "not 16"},
        {"x,o,,,x,,,,,o", "not 10"},
        {"x,o,b,b,x,b,b,b,positive", "'p' is not a square"},
        {"x,,,,,,,,\no,,,,,,,,\n,,x,,,,,,", "several positions"},
    };
    assert_refusals(cases, COUNT_OF(cases));
    assert_contains(reading(sample_text("sheet.csv")), "several positions");
}

static void mutate(char *text, Random *random) {
    static const char alphabet[] = "0123456789abtxo.-/|+,#% \t\n\xc3";
    int length = (int)strlen(text), at = random_below(random, length),
        kind = random_below(random, 3);
    if (kind == 0)
        memmove(text + at, text + at + 1, (size_t)(length - at));
    if (kind == 1)
        memmove(text + at + 1, text + at, (size_t)(length - at) + 1);
    if (kind != 0)
        text[at] = alphabet[random_below(random, COUNT_OF(alphabet) - 1)];
}

TEST(mutated_inputs_are_refused_with_a_cause_or_survive_a_round_trip) {
    enum { ROUNDS = 400 };
    static const char *const originals[] = {
        "#classic/ttt1-4x4-3-x-a1-a2-b1-b2 your move",
        "ttt2-4x4-3-misere-x-x4o10-d4-a3",
        "h8 i9 j10 k11",
        "xo../.x../..../....",
        "x|o| \n-+-+-\n |x| \n-+-+-\n | | \n",
        "TL,TM,TR,ML,MM,MR,BL,BM,BR,class\nx,o,,,x,,,,,true",
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,1250\n-1\n",
        "(;GM[4]SZ[15]AB[aa];W[ig](;B[gg])(;B[hh]))",
        "[Event \"Club\"]\n1. e5 {a} e4 2. d1 b2 1-0",
    };
    Random random = {5};
    for (int i = 0; i < COUNT_OF(originals); i++) {
        int accepted = 0;
        for (int round = 0; round < ROUNDS; round++) {
            char mutant[128];
            snprintf(mutant, sizeof mutant, "%s", originals[i]);
            for (int changes = 1 + round % 3; changes > 0; changes--)
                mutate(mutant, &random);
            accepted += reread_pasted(mutant);
        }
        assert_in_range(accepted, 5, ROUNDS - 5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layout_gives_the_same_position),
        cmocka_unit_test(a_layout_gives_the_board_its_size),
        cmocka_unit_test(bare_moves_take_the_board_that_is_set_or_else_the_largest),
        cmocka_unit_test(a_psq_file_gives_its_moves),
        cmocka_unit_test(each_sample_file_gives_its_game),
        cmocka_unit_test(other_files_of_those_kinds_are_read_too),
        cmocka_unit_test(a_file_that_cannot_be_read_whole_names_the_cause),
        cmocka_unit_test(a_doubtful_reading_says_what_was_assumed),
        cmocka_unit_test(what_is_unclear_or_too_large_names_the_cause),
        cmocka_unit_test(mutated_inputs_are_refused_with_a_cause_or_survive_a_round_trip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
