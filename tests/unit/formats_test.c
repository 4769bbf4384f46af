#include "session/keeping.h"
#include "support/check.h"
#include "support/reopen.h"

static Save save;

static const char *sample(const char *name) {
    static char contents[4096];
    char path[1024];
    snprintf(path, sizeof path, "%s/%s", SAMPLES, name);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    contents[fread(contents, 1, sizeof contents - 1, file)] = '\0';
    fclose(file);
    return contents;
}

TEST(the_version_1_save_opens_whole) {
    assert_int_equal(save_parse(sample("save-v1.txt"), &save), SAVE_READ);
    const Sitting *classic = &save.sittings[CLASSIC], *hot_seat = &save.sittings[HOT_SEAT];
    assert_true(save.tab == HOT_SEAT && save.sounds && classic->shows_values &&
                hot_seat->keeps_result);
    assert_true(classic->match.played == 3 && classic->match.game.count == 4 &&
                classic->match.elapsed_ms == 65000);
    assert_true(classic->match.versus_computer && classic->match.level == LEVEL_HARD);
    assert_true(classic->finished.played == 5 && classic->shelf.matches[0].played == 1 &&
                hot_seat->finished.played == 0);
    assert_string_equal(hot_seat->entered_names[0].text, "Zoë");
    assert_string_equal(hot_seat->match.players[MARK_X].text, "小明");
    const Tally *easy = score_find(&save.scores[CLASSIC], "easy");
    assert_true(easy->wins == 3 && easy->losses == 2 && easy->ties == 1);
    assert_int_equal(save.scores[HOT_SEAT].recent[0].elapsed_ms, 12000);
}

TEST(a_save_cut_anywhere_is_damaged_and_a_later_version_is_told_apart) {
    char text[4096];
    for (int length = snprintf(text, sizeof text, "%s", sample("save-v1.txt")) - 1; length > 0;
         length--) {
        text[length] = '\0';
        assert_int_equal(save_parse(text, &save), SAVE_DAMAGED);
    }
    assert_int_equal(save_parse("tictactoe-save\t2\nanything", &save), SAVE_NEWER);
}

TEST(the_largest_save_and_view_fit_their_buffers) {
    static char text[SAVE_BYTES];
    Match match = {.game = {.rules = {15, 15, 15, true}}, .elapsed_ms = MAX_ELAPSED_MS};
    Board board;
    match_board(&match, &board);
    for (Random random = {1}; !board.over; match.game.count = match.played)
        if (board_place(&board, random_below(&random, MAX_SQUARES)))
            match.game.moves[match.played++] = (uint8_t)board.last;
    memset(match.players[MARK_X].text, '"', NAME_BYTES);
    match.players[MARK_O] = match.players[MARK_X];
    for (House house = 0; house < HOUSES; house++) {
        save.sittings[house] = (Sitting){.entered_names = {match.players[0], match.players[0]},
                                         .match = match,
                                         .finished = match};
        for (Shelf *shelf = &save.sittings[house].shelf; shelf->count < MAX_SHELVED;
             shelf->count++) {
            shelf->matches[shelf->count] = match;
            shelf->matches[shelf->count].played--;
        }
        Score *score = &save.scores[house];
        for (score->recent_count = 0; score->recent_count < MAX_RECENT;)
            score->recent[score->recent_count++] = match;
        for (score->tally_count = 0; score->tally_count < MAX_TALLIES;)
            score->tallies[score->tally_count++] =
                (Tally){match.players[0], MAX_COUNT, MAX_COUNT, MAX_COUNT};
    }
    assert_true(match.played > 200);
    Text output = TEXT_OVER(text);
    save_write(&output, &save);
    assert_true(reopen_save(text));
}

static int accepted_mutants(const char *original, bool (*reopen)(const char *)) {
    static const char alphabet[] = "0123456789abxo.-/\t\n\xc3";
    Random random = {5};
    int accepted = 0;
    for (int round = 0; round < 600; round++) {
        char mutant[4096];
        int length = snprintf(mutant, sizeof mutant, "%s", original),
            at = random_below(&random, length);
        if (round % 3 == 0)
            memmove(mutant + at, mutant + at + 1, (size_t)(length - at));
        else
            mutant[at] = alphabet[random_below(&random, COUNT_OF(alphabet) - 1)];
        accepted += reopen(mutant);
    }
    return accepted;
}

TEST(mutated_inputs_are_refused_or_reopen_unchanged) {
    assert_in_range(accepted_mutants(sample("save-v1.txt"), reopen_save), 20, 500);
    assert_in_range(accepted_mutants("ttt1-4x4-3-x-a1-a2-b1-b2-c1", reopen_record), 20, 500);
    assert_in_range(accepted_mutants("xo../.x../..../....", reopen_position), 20, 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_version_1_save_opens_whole),
        cmocka_unit_test(a_save_cut_anywhere_is_damaged_and_a_later_version_is_told_apart),
        cmocka_unit_test(the_largest_save_and_view_fit_their_buffers),
        cmocka_unit_test(mutated_inputs_are_refused_or_reopen_unchanged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
