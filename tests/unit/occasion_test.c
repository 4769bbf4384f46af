// What an ending means to the player: its cheers, words, sound and the computer's face.
#include "support/seen.h"

#define X_WINS "a1 a2 b1 b2 c1"
#define O_WINS "a1 a2 b1 b2 c3 c2"
#define TIE "a1 b2 c3 b1 b3 a3 c1 c2 a2"

TEST(each_ending_against_the_computer_has_its_own_moment) {
    static const struct {
        const char *level, *moves, *cheers, *cheer, *remark, *sound, *mood;
    } GAMES[] = {
        {"random", X_WINS, "1", "You win!", "Would", "win", "dismayed"},
        {"easy", X_WINS, "2", "You win!", "That is the strongest", "win", "dismayed"},
        {"easy", X_WINS, "1", "You win!", "Would", "win", "dismayed"},
        {"hard", X_WINS, "3", "You win!", "That is the strongest", "win", "dismayed"},
        {"hard", X_WINS, "2", "You win!", "Would", "win", "dismayed"},
        {"hard", O_WINS, "0", "", "Good try.", "loss", "pleased"},
        {"hard", TIE, "0", "", "Would", "tie", "idle"},
        {"master", TIE, "1", "", "Well played", "tie", "idle"},
    };
    Window *window = first_visit();
    act(window, "sounds", "true");
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        act(window, "level", GAMES[i].level);
        act(window, "start", "");
        assert_seen(window, "status.cheers", "0");
        play_both_sides(window, GAMES[i].moves);
        assert_seen(window, "status.cheers", GAMES[i].cheers);
        assert_seen(window, "status.cheer", GAMES[i].cheer);
        assert_contains(seen(window, "news.words"), GAMES[i].cheer);
        assert_memory_equal(seen(window, "status.prompt"), GAMES[i].remark,
                            strlen(GAMES[i].remark));
        assert_seen(window, "news.sound", GAMES[i].sound);
        assert_seen(window, "players.1.mood", GAMES[i].mood);
    }
    act(window, "start", "");
    play_all(window, "b2");
    assert_seen(window, "players.1.mood", "thinking");
}

TEST(two_people_get_it_in_the_winners_colour_and_the_result_stays_exact) {
    Window *window = first_visit();
    play_all(window, O_WINS);
    assert_seen(window, "status.headline", "O wins!");
    assert_seen(window, "status.mark", "o");
    assert_seen(window, "status.cheers", "1");
    assert_seen(window, "status.cheer", "");
    act(window, "review", "");
    assert_seen(window, "status.cheers", "0");
    assert_seen(window, "options.areOffered", "false");
}

TEST(before_the_first_game_the_chips_have_names_and_no_marks) {
    Window *window = first_visit();
    act(window, "tab", "hotseat");
    act(window, "second-name", "Ann");
    assert_seen(window, "players.0.title", "Player 1");
    assert_seen(window, "players.1.title", "Ann");
    assert_seen(window, "players.1.mark", "null");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_ending_against_the_computer_has_its_own_moment),
        cmocka_unit_test(two_people_get_it_in_the_winners_colour_and_the_result_stays_exact),
        cmocka_unit_test(before_the_first_game_the_chips_have_names_and_no_marks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
