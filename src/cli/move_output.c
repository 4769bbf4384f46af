#include "cli/move_output.h"

#include <stdio.h>

#include "notation/record_text.h"
#include "notation/squares.h"
#include "view/naming.h"
#include "view/teaching.h"

void json_square_name(Text *json, const char *key, const Rules *rules, int square) {
    if (square == NO_SQUARE)
        json_null(json, key);
    else
        json_string(json, key, square_name(rules, square).text);
}

void json_line(Text *json, const char *key, const Rules *rules, const Continuation *line) {
    if (!line->proven) {
        json_null(json, key);
        return;
    }
    json_open(json, key, '[');
    for (int i = 0; i < line->count; i++)
        json_square_name(json, NULL, rules, line->moves[i]);
    json_close(json, ']');
}

void json_record(Text *json, const Record *record) {
    Text written = json_begin_string(json, "record");
    record_write(&written, record, record->count);
    json_end_string(json, &written);
}

void print_line(const Rules *rules, Mark mover, const Continuation *line) {
    for (int i = 0; i < line->count; i++, mover = other_mark(mover))
        printf("%s %s %s", i > 0 ? "," : "", mark_name(mover),
               square_name(rules, line->moves[i]).text);
}

void print_steps(const Board *board, const Continuation *line) {
    Board played = *board;
    for (int i = 0; i < line->count; board_place(&played, line->moves[i++])) {
        char step[SENTENCE_BYTES];
        Text text = TEXT_OVER(step);
        write_step(&text, &played, line->moves[i], line->winner, i + 1);
        printf("  %s\n", step);
    }
}
