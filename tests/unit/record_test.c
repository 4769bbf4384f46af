#include "rules/ultimate.h"
#include "rules/vanishing.h"
#include "support/check.h"
#include "support/reading.h"
#include "support/reopen.h"
#include "support/window.h"

static const char *sample_line(const char *name, int number) {
    static char lines[MAX_PASTED_BYTES];
    snprintf(lines, sizeof lines, "%s", sample_text(name));
    const char *line = strtok(lines, "\n");
    while (--number > 0)
        line = strtok(NULL, "\n");
    return line;
}

static Record record_on_line(const char *name, int number) {
    Record game;
    Message problem;
    assert_true(record_parse(sample_line(name, number), &game, &problem));
    return game;
}

TEST(the_version_1_records_open) {
    Record game = record_on_line("records-v1.txt", 1);
    assert_true(rules_equal(&game.rules, &STANDARD_RULES) && game.first == MARK_X &&
                game.count == 3 && !game.set_up);
    assert_memory_equal(game.moves, ((uint8_t[]){4, 0, 8}), 3);
    game = record_on_line("records-v1.txt", 2);
    assert_true(
        rules_equal(&game.rules, &(Rules){.width = 5, .height = 4, .line = 4, .misere = true}));
    assert_true(game.first == MARK_O && game.moves[0] == 19);
    game = record_on_line("records-v1.txt", 3);
    assert_memory_equal(game.moves, ((uint8_t[]){112, 224, 135}), 3);
}

TEST(the_version_2_records_open) {
    static const char *const positions[] = {"xo./.x./...", "x.../.o../o.../...x"};
    Board board;
    for (int i = 0; i < COUNT_OF(positions); i++) {
        Record game = record_on_line("records-v2.txt", i + 1);
        record_board(&game, game.count, &board);
        char written[POSITION_BYTES];
        Text text = TEXT_OVER(written);
        position_write(&text, &board);
        assert_string_equal(written, positions[i]);
    }
    assert_true(board.rules.misere && board.turn == MARK_X && board.open == 12);
    Record game = record_on_line("records-v2.txt", 3);
    record_board(&game, game.count, &board);
    assert_true(board.marks[112] == MARK_X && board.marks[128] == MARK_O && board.open == 223);
}

TEST(the_records_of_variants_open) {
    static const struct {
        const Variant *variant;
        int open;
        bool over;
        Mark winner;
    } games[] = {
        {&VANISHING, 7, false, NO_MARK}, {&VANISHING, 3, false, NO_MARK},
        {&VANISHING, 3, true, NO_MARK},  {&ULTIMATE, 79, false, NO_MARK},
        {&ULTIMATE, 16, true, MARK_X},   {&ULTIMATE, 19, true, NO_MARK},
        {&VANISHING, 7, false, NO_MARK}, {&ULTIMATE, 79, false, NO_MARK},
    };
    for (int i = 0; i < COUNT_OF(games); i++) {
        const char *line = sample_line("records-variants.txt", i + 1), *hash = strchr(line, '#');
        assert_readings((const char *const[][2]){{line, hash ? hash + 1 : line}}, 1);
        assert_true(reopen_record(line));
        Record game = record_on_line("records-variants.txt", i + 1);
        Board board;
        record_board(&game, game.count, &board);
        assert_ptr_equal(game.rules.variant, games[i].variant);
        assert_int_equal(board.open, games[i].open);
        assert_true(board.over == games[i].over && board.winner == games[i].winner);
    }
}

TEST(a_save_with_variants_opens_whole) {
    const char *save = sample_text("save-v2-variants.txt");
    assert_true(reopen_file(save));
    Window *window = first_visit();
    act(window, "import", save);
    assert_contains(exported(window),
                    "record=ttt1-3x3-3-vanishing-x-a1-a2-b1-b2-c3-a3-c1\tplayed=6");
    assert_contains(exported(window),
                    "record=ttt1-9x9-3-ultimate-x-e5-d4-b2-e4-e2-f4-h2\tplayed=7");
}

TEST(bad_records_of_variants_name_the_cause) {
    static const char *const cases[][2] = {
        {"ttt1-4x4-3-vanishing-x", "vanishing game is played only on a 3x3 board"},
        {"ttt1-3x3-3-ultimate-x", "ultimate game is played only on a 9x9 board"},
        {"ttt1-9x9-5-ultimate-x", "with a line of 3"},
        {"ttt1-3x3-3-misere-vanishing-x", "no misère form"},
        {"ttt1-9x9-3-ultimate-misere-x", "no misère form"},
        {"ttt2-3x3-3-vanishing-o-xo2x4", "whole state of the vanishing game"},
        {"ttt2-9x9-3-ultimate-o-40x40", "whole state of the ultimate game"},
        {"ttt1-3x3-3-vanishing-x-a1-a2-b1-b2-c3-a3-a1", "move 7, a1, is on a taken square"},
        {"ttt1-3x3-3-vanishing-x-a1-a2-b1-b2-c1-c2", "move 6, c2, comes after the end"},
        {"ttt1-9x9-3-ultimate-x-e5-e5", "move 2, e5, is on a taken square"},
        {"ttt1-9x9-3-ultimate-x-e5-a1", "move 2, a1, is outside the small board in play, d4 to f6"},
        {"ttt1-9x9-3-ultimate-x-c3-a1", "in play, g7 to i9"},
        {"ttt1-9x9-3-ultimate-x-e5-d4-b2-e4-e2-f4-h2-d5",
         "move 8, d5, is in a small board that is already won"},
    };
    assert_refusals(cases, COUNT_OF(cases));

    char too_long[RECORD_BYTES];
    snprintf(too_long, sizeof too_long, "%s-b2", sample_line("records-variants.txt", 3));
    assert_contains(reading(too_long),
                    "move 101, b2, comes after the end of the game, a tie at 100");
}

TEST(bare_input_on_a_variants_board) {
    ReadingDefaults vanishing = {.rules = VANISHING_RULES}, ultimate = {.rules = ULTIMATE_RULES};
    assert_string_equal(reading_with("b1 b2", vanishing), "ttt1-3x3-3-vanishing-x-b1-b2");
    assert_string_equal(reading_with("1. e5 e4", ultimate), "ttt1-9x9-3-ultimate-x-e5-e4");
    assert_contains(reading_with("e5 a1", ultimate), "outside the small board in play");
    assert_contains(reading_with("xo./.x./...", vanishing), "whole state of the vanishing game");
    // What cannot be meant for that board is read as on any other.
    assert_string_equal(reading_with("h8 i9", vanishing), "ttt1-15x15-5-x-h8-i9");
    assert_string_equal(reading_with("xo./.x./...", ultimate), "ttt2-3x3-3-o-xo2x4");
    assert_string_equal(reading_with("ttt1-3x3-3-x-b2", vanishing), "ttt1-3x3-3-x-b2");
}

TEST(records_survive_messages) {
    static const char *const forms[] = {
        " TTT1-15X15-5-X-H8-A10.",
        "Your move: (https://example.org/ttt2/ttt1-15x15-5-x-h8-a10)!",
        "ttt1-15x\r\n15-5-x-h8-a1\n> 0",
        "“ttt1–15×15-5-x-h8-a10”…",
        "<file:///a%20b.html#%2Fttt1-15x15-5-x-%20h8-a10>",
        "\xef\xbb\xbfttt1-15x15-5-x h8, a10 🙂",
        "ttt1-15x15-5-x-h8-a10?utm_source=mail&utm_campaign=ttt1",
        "ttt1-15x15-5-x-h8-a10&utm_source=mail",
        "ttt1-15x15-5-x-h8-a10 your move",
        "ttt1-15x15-5-x-h8-a10 a good game, I'd play c3",
        "ttt1-15x15-5-x-h8-a10 - see you",
        "ttt1-15x15-5-x-h8-a10, your move",
        "ttt1-15x15-5-x-h8-a10,your move",
        "ttt1-15x15-5-x-h8-a10—your move",
        "ttt1-15x15-5-x-h8-a10- your move",
        "ttt1-15x15-5-x-h8-a10 2 days late",
        "ttt1-15x15-5-x-h8-a10 a10 is my move",
        "ttt1-15x15-5-x-h8-a10\n\nSent from my phone",
        "ttt1-15x15-5-x-h8-a10\n12:30",
        "ttt1-15x\n15-5-x-h\n8-\na10\nyour move",
        "<a href=\"ttt1-15x15-5-x-h8-a10\">game</a>",
    };
    for (int i = 0; i < COUNT_OF(forms); i++)
        assert_readings((const char *const[][2]){{forms[i], "ttt1-15x15-5-x-h8-a10"}}, 1);
}

TEST(a_record_wrapped_anywhere_before_words_is_read_or_refused) {
    static const char *const records[] = {
        "ttt1-15x15-5-misere-o-h8-a10-o15", "ttt2-15x15-5-o-xo110x112-i9-h12",
        "ttt1-9x9-3-ultimate-x-e5-e4", "ttt1-3x3-3-vanishing-o-b1-b2"};
    for (int i = 0; i < COUNT_OF(records); i++)
        for (int at = 1; records[i][at]; at++) {
            char input[128];
            snprintf(input, sizeof input, "%.*s\n%s\nyour move", at, records[i], records[i] + at);
            // Only a last row's second digit, on a line of its own, could belong to the words.
            if (records[i][at + 1] || records[i][at - 1] != '1')
                assert_readings((const char *const[][2]){{input, records[i]}}, 1);
            else
                assert_contains(reading(input), "could be more moves");
        }
}

TEST(bad_records_name_the_cause) {
    static const char *const cases[][2] = {
        {"hello", "no game record"},
        {"ttt3-3x3-3-x", "newer version"},
        {"ttt0-3x3-3-x", "no valid version"},
        {"ttt1-3", "size"},
        {"ttt1-99999x3-3-x", "more than 15x15"},
        {"ttt1-3x3", "line length"},
        {"ttt1-3x3-3", "x or o"},
        {"ttt1-16x3-3-x", "16x3"},
        {"ttt1-3x3-4-x", "does not fit"},
        {"ttt1-3x3-3-x-b2-b2", "move 2, b2, is on a taken square"},
        {"ttt1-3x3-3-x-b2-b2 your move", "move 2, b2, is on a taken square"},
        {"ttt1-3x3-3-x b2 b2", "move 2, b2, is on a taken square"},
        {"ttt1-3x3-3-x b2 b2 your move", "move 2, b2, is on a taken square"},
        {"ttt1-3x3-3-x-d1", "move 1, d1, is off the board"},
        {"ttt1-3x3-3-x-a0", "a0, is off the board"},
        {"ttt1-3x3-3-x-a1000", "more than 15 rows"},
        {"ttt1-3x3-3-x-b2-c", "move 2 is not a square"},
        {"ttt1-3x3-3-x-b2-c your move", "move 2 is not a square"},
        {"ttt1-3x3-3-x-b2-cc3", "move 2 is not a square"},
        {"ttt1-3x3-3-x-b2.a1", "it begins with '.'"},
        {"ttt1-3x3-3-x-a1-a2-b1-b2-c1-c2", "move 6, c2, comes after the end"},
        {"ttt1-3x3-3-x-b2 a1 would be bad", "could be more moves"},
        {"ttt2-3x3-3-o-xo2x", "board's 9 squares"},
        {"ttt2-3x3-3-o-xo2x5", "board's 9 squares"},
        {"ttt2-3x3-3-x-xo2x4", "X is to move, but has more marks"},
        {"ttt2-3x3-3-x-xxxooo3", "both X and O"},
        {"ttt2-3x3-3-o-xo2x4-b2", "move 1, b2, is on a taken square"},
        {"ttt2-3x3-3-o-xxxoo4-c3", "comes after the end"},
    };
    assert_refusals(cases, COUNT_OF(cases));

    char padded[MAX_PASTED_BYTES + 2];
    snprintf(padded, sizeof padded, "%*s", MAX_PASTED_BYTES + 1, "ttt1-3x3-3-x");
    assert_contains(reading(padded), "longer than 4096 bytes");
    assert_string_equal(reading(padded + 1), "ttt1-3x3-3-x");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_version_1_records_open),
        cmocka_unit_test(the_version_2_records_open),
        cmocka_unit_test(the_records_of_variants_open),
        cmocka_unit_test(a_save_with_variants_opens_whole),
        cmocka_unit_test(bad_records_of_variants_name_the_cause),
        cmocka_unit_test(bare_input_on_a_variants_board),
        cmocka_unit_test(records_survive_messages),
        cmocka_unit_test(a_record_wrapped_anywhere_before_words_is_read_or_refused),
        cmocka_unit_test(bad_records_name_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
