#include "store/fields.h"

#include "notation/record_text.h"

enum { WORD_BYTES = 16 };

static bool ends_cell(char byte) {
    return byte == '\0' || byte == '\t' || byte == '\n' || byte == '\r';
}

bool cell_scan(const char **cursor, char *cell, size_t capacity) {
    Text text = text_over(cell, capacity);
    for (; !ends_cell(**cursor); ++*cursor)
        text_add_char(&text, **cursor);
    while (text.length > 0 && cell[text.length - 1] == ' ')
        cell[--text.length] = '\0';
    return !text.overflowed;
}

int word_index(const char *word, const char *const words[], int count) {
    int index = 0;
    while (index < count && !string_equal(word, words[index]))
        index++;
    return index;
}

static const char *find_value(const char *at, const char *key) {
    do {
        const char *value = at;
        if (string_skip(&value, key) && string_skip(&value, "="))
            return value;
        while (!ends_cell(*at))
            at++;
    } while (*at++ == '\t');
    return "";
}

void field_text(Fields *fields, const char *key, char *text, size_t capacity) {
    if (!fields->output) {
        const char *value = find_value(fields->input, key);
        fields->damaged |= !cell_scan(&value, text, capacity);
    } else if (*text) {
        text_format(fields->output, "%s%s=%s", fields->written ? "\t" : "", key, text);
        fields->written = true;
    }
}

void field_name(Fields *fields, const char *key, Name *name) {
    Name spelled = *name;
    field_text(fields, key, spelled.text, sizeof spelled.text);
    if (!fields->output)
        name_set(name, spelled.text);
}

StampDigits stamp_digits(Stamp stamp) {
    StampDigits digits = {0};
    int length = 0;
    for (Stamp rest = stamp; rest > 0 && length < STAMP_DIGITS; rest /= 10)
        length++;
    for (; length-- > 0; stamp /= 10)
        digits.text[length] = (char)('0' + stamp % 10);
    return digits;
}

bool stamp_scan(const char *digits, Stamp *stamp) {
    *stamp = 0;
    for (int i = 0; i < STAMP_DIGITS && *digits >= '0' && *digits <= '9'; i++)
        *stamp = *stamp * 10 + (Stamp)(*digits++ - '0');
    return !*digits;
}

void field_stamp(Fields *fields, const char *key, Stamp *stamp) {
    StampDigits digits = stamp_digits(*stamp);
    field_text(fields, key, digits.text, sizeof digits.text);
    fields->damaged |= !stamp_scan(digits.text, stamp);
}

void field_number(Fields *fields, const char *key, int *number, int most) {
    Stamp wide = (Stamp)*number;
    field_stamp(fields, key, &wide);
    if (wide <= (Stamp)most)
        *number = (int)wide;
    else
        fields->damaged = true;
}

void field_flag(Fields *fields, const char *key, bool *flag) {
    int number = *flag;
    field_number(fields, key, &number, 1);
    *flag = number;
}

void field_record(Fields *fields, const char *key, Record *record) {
    char buffer[RECORD_BYTES];
    Text text = TEXT_OVER(buffer);
    if (fields->output)
        record_write(&text, record, record->count);
    field_text(fields, key, buffer, sizeof buffer);
    if (!fields->output)
        fields->damaged |= !record_parse(buffer, record, &(Message){0});
}

int field_choice(Fields *fields, const char *key, int choice, const char *const words[],
                 int count) {
    char word[WORD_BYTES];
    Text text = TEXT_OVER(word);
    text_add(&text, choice > 0 ? words[choice] : "");
    field_text(fields, key, word, sizeof word);
    choice = word[0] ? word_index(word, words, count) : 0;
    fields->damaged |= choice == count;
    return choice < count ? choice : 0;
}
