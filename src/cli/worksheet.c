#include "cli/worksheet.h"

#include <stdio.h>

#include "base/json.h"
#include "cli/move_output.h"
#include "cli/play/plain_output.h"
#include "cli/report.h"
#include "cli/variants.h"
#include "notation/record_text.h"
#include "notation/squares.h"
#include "view/naming.h"

void print_puzzle(const Puzzle *puzzle, int number) {
    Board board;
    record_board(&puzzle->record, puzzle->record.count, &board);
    printf("%d. ", number);
    print_message(SENTENCE_WITH(puzzle->defends ? "puzzle.defend" : "puzzle.task",
                                mark_argument("mark", board.turn),
                                number_argument("count", puzzle->wins_in)),
                  " (");
    print_message(rules_title(&board.rules), ")\n");
    if (command_variant(&board)->print_rules)
        command_variant(&board)->print_rules(&board);
    putchar('\n');
    print_board(&board);
    putchar('\n');
}

void print_solution(const Puzzle *puzzle, int number) {
    const Record *record = &puzzle->record;
    printf("%d.", number);
    for (int i = 0; i < puzzle->answer_count; i++)
        printf(" %s%s", i ? "or " : "", square_name(&record->rules, puzzle->answers[i]).text);
    if (!puzzle->defends)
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
    json_number(&json, "wins_in", puzzle->defends ? 0 : puzzle->wins_in);
    json_line(&json, "solution", &record->rules, &puzzle->solution);
    if (puzzle->defends) {
        json_open(&json, "defences", '[');
        for (int i = 0; i < puzzle->answer_count; i++)
            json_string(&json, NULL, square_name(&record->rules, puzzle->answers[i]).text);
        json_close(&json, ']');
    }
    json_close(&json, '}');
    puts(output);
}
