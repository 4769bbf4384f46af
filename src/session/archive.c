#include "session/archive.h"

#include "notation/record_text.h"
#include "notation/squares.h"

enum { FIELD_BYTES = NAME_BYTES + 1 };

_Static_assert((int)RECORD_BYTES <= FIELD_BYTES, "a record fits a field");

void archive_line(Archive *archive, const char *word) {
    if (archive->output)
        text_format(archive->output, "\n%s", word);
    else if (!archive->failed)
        archive->failed =
            !string_skip(&archive->input, "\n") || !string_skip(&archive->input, word);
}

static bool read_field(Archive *archive, char field[FIELD_BYTES]) {
    Text text = text_over(field, FIELD_BYTES);
    if (archive->failed)
        return false;
    bool present = string_skip(&archive->input, "\t");
    for (; *archive->input && *archive->input != '\t' && *archive->input != '\n'; archive->input++)
        text_add_char(&text, *archive->input);
    archive->failed = !present || text.overflowed;
    return !archive->failed;
}

void archive_number(Archive *archive, int *number, int most) {
    char field[FIELD_BYTES];
    const char *digits = field;
    if (archive->output)
        text_format(archive->output, "\t%d", *number);
    else if (read_field(archive, field))
        archive->failed = !number_scan(&digits, most, number) || *digits;
}

void archive_flag(Archive *archive, bool *flag) {
    int number = archive->output && *flag;
    archive_number(archive, &number, 1);
    *flag = number;
}

void archive_name(Archive *archive, Name *name) {
    char field[FIELD_BYTES];
    if (archive->output)
        text_format(archive->output, "\t%s", name->text);
    else if (read_field(archive, field))
        name_set(name, field);
}

void archive_game(Archive *archive, Record *game) {
    char field[FIELD_BYTES];
    Message problem;
    if (archive->output) {
        text_add_char(archive->output, '\t');
        record_write(archive->output, game, game->count);
    } else if (read_field(archive, field)) {
        archive->failed = !record_parse(field, game, &problem);
    }
}

int archive_choice(Archive *archive, int choice, const char *const words[], int count) {
    if (archive->output) {
        text_format(archive->output, "\t%s", words[choice]);
        return choice;
    }
    char field[FIELD_BYTES];
    if (read_field(archive, field))
        for (int i = 0; i < count; i++)
            if (string_equal(field, words[i]))
                return i;
    archive->failed = true;
    return 0;
}
