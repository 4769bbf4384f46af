#include "cli/play/plain_output.h"

#include <stdio.h>

#include "app/jobs/thinking.h"
#include "cli/play/symbols.h"
#include "cli/play/variants/drawing.h"
#include "cli/printable.h"
#include "cli/report.h"
#include "notation/squares.h"
#include "system/clock.h"
#include "view/naming.h"
#include "view/variants/variants.h"

void say(Writer *write, const App *app) {
    char sentence[SENTENCE_BYTES];
    Text text = TEXT_OVER(sentence);
    write(&text, shown_play(app));
    print_sentence(sentence);
}

// Whether a line comes before this row or column.
static bool is_ruled_off(const Board *board, int index) {
    int block = drawing_of(board)->block_side;
    return block && index > 0 && index % block == 0;
}

// A small board that is won is filled with its owner's mark, which a screen reader can speak.
void print_board(const Board *board) {
    const Rules *rules = &board->rules;
    fputs("  ", stdout);
    for (int x = 0; x < rules->width; x++)
        printf("%s %c", is_ruled_off(board, x) ? "  " : "", 'a' + x);
    for (int y = 0; y < rules->height; y++) {
        printf("%s\n%2d", is_ruled_off(board, y) ? "\n   ------+-------+------" : "", y + 1);
        for (int x = 0; x < rules->width; x++) {
            int square = y * rules->width + x;
            Mark owner = owner_around(board, square);
            printf("%s %c", is_ruled_off(board, x) ? " |" : "",
                   owner == NO_MARK ? square_symbol(board, square, '-') : *mark_name(owner));
        }
    }
    putchar('\n');
    for (Mark mark = MARK_X; mark <= MARK_O; mark++) {
        char ages[SENTENCE_BYTES];
        Text text = TEXT_OVER(ages);
        write_ages(&text, board, mark);
        if (*ages)
            puts(ages);
    }
}

void think(App *app, Engine *engine) {
    Job job;
    Answer answer;
    if (!thinking_job(app, &job))
        return;
    flush_output();
    job_run(&job, engine, system_clock(), &answer);
    thinking_accept(app, &answer);
}
