#include "cli/worksheet.h"

#include <stdio.h>

#include "base/json.h"
#include "cli/move_output.h"
#include "cli/play/plain_output.h"
#include "notation/record_text.h"
#include "notation/squares.h"
#include "rules/ultimate.h"
#include "rules/vanishing.h"
#include "view/naming.h"
#include "words/words.h"

static void print_message(Message message, const char *after) {
    char sentence[SENTENCE_BYTES];
    Text text = TEXT_OVER(sentence);
    words_add(&text, message);
    printf("%s%s", sentence, after);
}

// On paper the board alone does not tell this.
static void print_order_of_vanishing(const Board *board, Mark mark) {
    printf("%s's marks, oldest first:", mark_name(mark));
    for (int age = VANISHING_MARKS - 1; age >= 0; age--)
        printf(" %s", square_name(&board->rules, vanishing_square(board, mark, age)).text);
    putchar('\n');
}

void print_puzzle(const Puzzle *puzzle, int number) {
    Board board;
    record_board(&puzzle->record, puzzle->record.count, &board);
    printf("%d. ", number);
    print_message(SENTENCE_WITH("puzzle.task", mark_argument("mark", board.turn),
                                number_argument("count", puzzle->wins_in)),
                  " (");
    print_message(rules_title(&board.rules), ")\n");
    if (board.rules.variant == &ULTIMATE) {
        print_message(SENTENCE("preset.ultimate-lesson"),
                      "\nThe first move is on one of the dots.\n");
    } else if (board.rules.variant == &VANISHING) {
        puts("Each side keeps three marks: a fourth makes the oldest vanish.");
        print_order_of_vanishing(&board, MARK_X);
        print_order_of_vanishing(&board, MARK_O);
    }
    putchar('\n');
    print_board(&board);
    putchar('\n');
}

void print_solution(const Puzzle *puzzle, int number) {
    const Record *record = &puzzle->record;
    printf("%d.", number);
    print_line(&record->rules, record_mover(record, record->count), &puzzle->solution);
    putchar('\n');
}

void print_puzzle_json(const Puzzle *puzzle) {
    const Record *record = &puzzle->record;
    char output[2 * RECORD_BYTES];
    Text json = TEXT_OVER(output);
    json_open(&json, NULL, '{');
    json_record(&json, record);
    json_string(&json, "turn", mark_symbol(record_mover(record, record->count)));
    json_number(&json, "grade", puzzle->grade);
    json_number(&json, "wins_in", puzzle->wins_in);
    json_line(&json, "solution", &record->rules, &puzzle->solution);
    json_close(&json, '}');
    puts(output);
}
