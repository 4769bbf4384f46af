// Moves that name no rules: "b2 a1", "h8i9j10", or numbered as in chess's PGN, which may add tags
// above them, {comments} and a result. UPGN files of Ultimate have that form.
#ifndef TTT_NOTATION_PASTE_MOVE_LIST_H
#define TTT_NOTATION_PASTE_MOVE_LIST_H

#include "base/message.h"
#include "rules/record.h"

// What a list holds, up to its result or the first thing that has no place in one.
typedef struct {
    bool tagged;
    int first_number; // 0 if the moves are not numbered
    int squares;
    int since_number;  // squares after the last number
    int width, height; // of the least board that has all the squares
    bool has_result;
} ListOutline;

ListOutline move_list_outline(const char *list);

// Whether the text begins as a list does.
bool move_list_is_present(const char *text);

// The first line that begins with move number 1 and a square, or NULL.
const char *move_list_below_title(const char *text);

// Adds the moves to a game that has its rules and its first mover. On failure it keeps those
// before the fault.
bool move_list_parse(const char *list, Record *game, Message *problem);

#endif
