// Translations, as the core reads and spells them.
#include "support/check.h"
#include "words/language.h"
#include "words/words.h"

static Language language;

static int russian_form(int count) {
    int units = count % 10, tens = count / 10 % 10;
    return tens == 1 || units == 0 || units > 4 ? 2 : units > 1;
}

static void load(const char *wordings) {
    char source[1000];
    Text text = TEXT_OVER(source);
    for (int count = 0; count < 2 * PLURAL_CYCLE; count++)
        text_format(&text, "%d", russian_form(count));
    text_format(&text, "\n%s", wordings);
    assert_true(language_read(&language, source));
}

static const char *spelled(Message first, Message second) {
    static char buffer[200];
    Text text = TEXT_OVER(buffer);
    text.language = &language;
    words_add(&text, first);
    words_add_next(&text, second);
    return buffer;
}

TEST(a_count_chooses_its_plural_form) {
    static const struct {
        int count;
        const char *words;
    } CASES[] = {{0, "0 побед"},    {1, "1 победа"},    {2, "2 победы"},      {11, "11 побед"},
                 {21, "21 победа"}, {112, "112 побед"}, {1024, "1024 победы"}};
    load("score.wins\t{count} победа\t{count} победы\t{count} побед\ngames.backup\tдо {count}");
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(
            spelled(SENTENCE_WITH("score.wins", number_argument("count", CASES[i].count)),
                    NO_MESSAGE),
            CASES[i].words);
    assert_string_equal(
        spelled(SENTENCE_WITH("games.backup", number_argument("count", 5)), NO_MESSAGE), "до 5");
}

TEST(what_is_not_translated_stays_english) {
    load("no.such-id\tнет\ncontrol.hint\tПодсказка\n");
    assert_string_equal(spelled(SENTENCE("control.hint"), SENTENCE("control.undo")),
                        "Подсказка Undo");
    assert_false(language_read(&language, ""));
}

TEST(no_space_follows_a_wide_stop) {
    load("news.new-game\t新しいゲーム。\nprompt.again\tもう一度？");
    assert_string_equal(spelled(SENTENCE("news.new-game"), SENTENCE("prompt.again")),
                        "新しいゲーム。もう一度？");
}

TEST(from_right_to_left_squares_and_names_are_set_apart) {
    load("language.direction\trtl\nturn.name\t{name} ({mark})");
    assert_string_equal(spelled(SENTENCE_WITH("turn.name", text_argument("name", "Joe"),
                                              symbol_argument("mark", "X")),
                                NO_MESSAGE),
                        "\u2068Joe\u2069 (\u2068X\u2069)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_count_chooses_its_plural_form),
        cmocka_unit_test(what_is_not_translated_stays_english),
        cmocka_unit_test(no_space_follows_a_wide_stop),
        cmocka_unit_test(from_right_to_left_squares_and_names_are_set_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
