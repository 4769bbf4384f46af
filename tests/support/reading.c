#include "support/reading.h"

#include "support/check.h"
#include "support/reread.h"
#include "words/words.h"

const char *reading_with(const char *input, ReadingDefaults defaults) {
    static char output[LINK_BYTES];
    Text text = TEXT_OVER(output);
    Link found;
    Message problem;
    if (read_game(input, defaults, &found, &problem))
        link_write(&text, &found);
    else
        words_add(&text, problem);
    return output;
}

const char *reading(const char *input) {
    return reading_with(input, (ReadingDefaults){.rules = STANDARD_RULES});
}

void assert_readings(const char *const cases[][2], int count) {
    int wrong = 0;
    for (int i = 0; i < count; i++)
        if (!reread_pasted(cases[i][0]) || strcmp(reading(cases[i][0]), cases[i][1]) != 0) {
            print_error("\"%s\" gives \"%s\", not %s\n", cases[i][0], reading(cases[i][0]),
                        cases[i][1]);
            wrong++;
        }
    assert_int_equal(wrong, 0);
}

void assert_refusals(const char *const cases[][2], int count) {
    int wrong = 0;
    for (int i = 0; i < count; i++)
        if (reread_pasted(cases[i][0]) || !strstr(reading(cases[i][0]), cases[i][1])) {
            print_error("\"%s\" gives \"%s\", not a refusal with \"%s\"\n", cases[i][0],
                        reading(cases[i][0]), cases[i][1]);
            wrong++;
        }
    assert_int_equal(wrong, 0);
}

const char *sample_text(const char *name) {
    static char contents[1 << 16];
    char path[1024];
    snprintf(path, sizeof path, "%s/%s", SAMPLES, name);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    Text text = TEXT_OVER(contents);
    for (int byte; (byte = getc(file)) != EOF;)
        text_add_char(&text, (char)byte);
    fclose(file);
    assert_false(text.overflowed);
    return contents;
}
