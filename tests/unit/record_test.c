#include "support/check.h"
#include "support/reading.h"

static Record record_on_line(const char *name, int number) {
    char lines[MAX_PASTED_BYTES];
    snprintf(lines, sizeof lines, "%s", sample_text(name));
    const char *line = strtok(lines, "\n");
    while (--number > 0)
        line = strtok(NULL, "\n");
    Record game;
    Message problem;
    assert_true(record_parse(line, &game, &problem));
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
    static const char *const records[] = {"ttt1-15x15-5-misere-o-h8-a10-o15",
                                          "ttt2-15x15-5-o-xo110x112-i9-h12"};
    for (int i = 0; i < COUNT_OF(records); i++)
        for (int at = 1; records[i][at]; at++) {
            char input[128];
            snprintf(input, sizeof input, "%.*s\n%s\nyour move", at, records[i], records[i] + at);
            // Only a last digit on a line of its own could belong to the words.
            if (records[i][at + 1])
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
        cmocka_unit_test(records_survive_messages),
        cmocka_unit_test(a_record_wrapped_anywhere_before_words_is_read_or_refused),
        cmocka_unit_test(bad_records_name_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
