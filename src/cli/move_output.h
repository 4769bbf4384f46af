// Squares, lines of play and records in the commands' answers.
#ifndef TTT_CLI_MOVE_OUTPUT_H
#define TTT_CLI_MOVE_OUTPUT_H

#include "base/json.h"
#include "rules/record.h"
#include "search/continuation.h"

// Such as "b2", or null for NO_SQUARE.
void json_square_name(Text *json, const char *key, const Rules *rules, int square);

// An array of those, or null if the line is not proven.
void json_line(Text *json, const char *key, const Rules *rules, const Continuation *line);

// Under the key "record".
void json_record(Text *json, const Record *record);

// Prints " X b2, O a1", where `mover` makes the first move.
void print_line(const Rules *rules, Mark mover, const Continuation *line);

// A line of text for each move from this board, which says what it does.
void print_steps(const Board *board, const Continuation *line);

#endif
