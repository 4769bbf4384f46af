#include <ctype.h>

#include "base/random.h"
#include "support/check.h"
#include "support/reading.h"
#include "support/reread.h"

enum { SAMPLE_LINKS = 3, ADDRESS_BYTES = 256 };

static char links[SAMPLE_LINKS][ADDRESS_BYTES];

static int load_links(void **state) {
    (void)state;
    return sscanf(sample_text("links-v1.txt"), "%255s %255s %255s", links[0], links[1], links[2]) !=
           SAMPLE_LINKS;
}

static const char *fragment_of(const char *link) {
    return strchr(link, '#') + 1;
}

static Link opened(const char *input) {
    Link found;
    Message problem;
    if (!read_game(input, (ReadingDefaults){.rules = STANDARD_RULES}, &found, &problem))
        fail_msg("%s: %s", input, problem.id);
    return found;
}

TEST(the_version_1_links_open_and_are_written_the_same) {
    Link link = opened(links[0]);
    assert_string_equal(link.tab, "classic");
    assert_true(link.id == 0x0a1b2c3d4e5f && link.receiver == MARK_O && link.record.count == 5);
    link = opened(links[1]);
    assert_true(link.id == 0xfedcba987654 && link.receiver == NO_MARK &&
                link.record.moves[2] == 172);
    link = opened(links[2]);
    assert_true(link.id == 1 && link.receiver == MARK_X && link.record.set_up);
    for (int i = 0; i < SAMPLE_LINKS; i++)
        assert_string_equal(reading(links[i]), fragment_of(links[i]));
}

TEST(a_link_cut_anywhere_is_refused_as_cut) {
    static const char *const endings[] = {"", " your move", "?utm_source=mail", "…"};
    for (int i = 0; i < SAMPLE_LINKS; i++)
        for (int length = (int)strlen("https://"); links[i][length]; length++)
            for (int ending = 0; ending < COUNT_OF(endings); ending++) {
                char cut[ADDRESS_BYTES];
                snprintf(cut, sizeof cut, "%.*s%s", length, links[i], endings[ending]);
                assert_contains(reading(cut), "cut short");
                // The page passes the fragment alone, and a tab's name alone is no link.
                const char *fragment = strchr(cut, '#');
                if (ending == 0 && fragment && strchr(fragment, '/'))
                    assert_contains(reading(fragment + 1), "cut short");
            }
}

TEST(a_link_altered_anywhere_is_refused_or_unharmed) {
    for (int i = 0; i < SAMPLE_LINKS; i++) {
        const char *fragment = fragment_of(links[i]);
        for (int at = 0; fragment[at]; at++)
            for (const char *byte = " 0123456789abcdefgmotx-/#"; *byte; byte++) {
                char altered[ADDRESS_BYTES];
                snprintf(altered, sizeof altered, "#%s", fragment);
                altered[at + 1] = *byte;
                if (reread_pasted(altered))
                    assert_string_equal(reading(altered), fragment);
            }
    }
    assert_contains(reading("#classic/game2-0a1b2c3d4e5f-more/ttt1-3x3-3-x"), "newer version");
}

TEST(links_survive_messages) {
    static const char *const frames[][2] = {
        {"Your move: <", ">!"},        {"“", "”…"},    {"", "?utm_source=mail"},
        {"", " a2 is next"},           {"", "-a2"},    {"", "\n3 days late"},
        {"", " like ttt1-3x3-3-x-b2"}, {"#tbt ", "."},
    };
    for (int i = 0; i < SAMPLE_LINKS; i++) {
        const char *link = links[i];
        char input[6 * ADDRESS_BYTES];
        for (int frame = 0; frame < COUNT_OF(frames); frame++) {
            Text text = TEXT_OVER(input);
            text_format(&text, "%s%s%s", frames[frame][0], link, frames[frame][1]);
            assert_string_equal(reading(input), fragment_of(link));
        }
        for (int at = 0; link[at]; at++) {
            snprintf(input, sizeof input, "> %.*s\r\n> %s\r\nBye", at, link, link + at);
            assert_string_equal(reading(input), fragment_of(link));
        }
        Text text = TEXT_OVER(input);
        for (const char *at = link; *at; at++)
            text_add(&text, *at == '-'   ? "–"
                            : *at == '/' ? "%2F"
                            : *at == '#' ? "%2523"
                                         : (char[]){(char)toupper(*at), 0});
        assert_string_equal(reading(input), fragment_of(link));
    }
}

TEST(a_plain_link_gives_its_tab) {
    static const char *const cases[][2] = {
        {"clasic/ttt1-3x3-3-x-b2-a1", "clasic/ttt1-3x3-3-x-b2-a1"},
        {"open hotseat/ttt1-3x3-3-o", "hotseat/ttt1-3x3-3-o"},
        {"See https://example.org/?a=b#Hot\nSeat%2Fttt1-3x3-3-o?utm_source=mail",
         "hotseat/ttt1-3x3-3-o"},
        {"https://example.org/games/ttt1-3x3-3-o", "ttt1-3x3-3-o"},
        {"https://example.org/ttt1-3x3-3-o", "ttt1-3x3-3-o"},
        {"https://example.org/game1-abcdef/#classic/ttt1-3x3-3-o", "classic/ttt1-3x3-3-o"},
        {"https://example.org/build-123456/ttt1-3x3-3-o", "ttt1-3x3-3-o"},
    };
    assert_readings(cases, COUNT_OF(cases));
    assert_true(opened(cases[0][0]).id == NO_GAME_ID && opened(cases[0][0]).receiver == NO_MARK);
}

TEST(an_id_is_twelve_digits) {
    char written[16];
    Text text = TEXT_OVER(written);
    game_id_write(&text, 0xab);
    assert_string_equal(written, "0000000000ab");
    GameId id;
    const char *whole = "FEDCBA9876543", *cut = "fedcba98765";
    assert_true(game_id_scan(&whole, &id) && id == 0xfedcba987654 && *whole == '3');
    assert_true(!game_id_scan(&cut, &id) && *cut == 'f');
}

TEST(the_longest_links_fit_their_buffer) {
    Random random = {1};
    for (int set_up = 0; set_up < MAX_SQUARES; set_up += 7) {
        Link link = {"fifteenlettered",
                     0xffffffffffff,
                     NO_MARK,
                     {.rules = {.width = 15, .height = 15, .line = 15, .misere = true}}};
        Board board;
        record_board(&link.record, 0, &board);
        while (MAX_SQUARES - board.open < set_up)
            board_place(&board, random_below(&random, MAX_SQUARES));
        memcpy(link.record.start, board.marks, MAX_SQUARES);
        link.record.set_up = set_up > 0;
        link.record.first = board.turn;
        while (!board.over)
            if (board_place(&board, random_below(&random, MAX_SQUARES)))
                link.record.moves[link.record.count++] = (uint8_t)board.last;
        char written[LINK_BYTES];
        Text text = TEXT_OVER(written);
        link_write(&text, &link);
        assert_true(board.open == 0 && !text.overflowed && reread_pasted(written));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_version_1_links_open_and_are_written_the_same),
        cmocka_unit_test(a_link_cut_anywhere_is_refused_as_cut),
        cmocka_unit_test(a_link_altered_anywhere_is_refused_or_unharmed),
        cmocka_unit_test(links_survive_messages),
        cmocka_unit_test(a_plain_link_gives_its_tab),
        cmocka_unit_test(an_id_is_twelve_digits),
        cmocka_unit_test(the_longest_links_fit_their_buffer),
    };
    return cmocka_run_group_tests(tests, load_links, NULL);
}
