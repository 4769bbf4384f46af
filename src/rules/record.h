// The course of a game: its rules, its start and its moves. Every board derives from that.
#ifndef TTT_RULES_RECORD_H
#define TTT_RULES_RECORD_H

#include "rules/board.h"

typedef struct {
    Rules rules;
    Mark first; // makes the first of the moves
    int count;
    uint8_t moves[MAX_SQUARES];
    bool set_up;                // the game starts from `start`, and not from an empty board
    uint8_t start[MAX_SQUARES]; // each a Mark
} Record;

// The board after the first `count` moves.
void record_board(const Record *record, int count, Board *board);

// The move must be legal.
static inline void record_add(Record *record, int square) {
    record->moves[record->count++] = (uint8_t)square;
}

// Whether both have the same rules and start, and the same first `count` moves.
bool records_agree(const Record *a, const Record *b, int count);

// Who makes the move with this index, counted from 0.
static inline Mark record_mover(const Record *record, int index) {
    return index % 2 == 0 ? record->first : other_mark(record->first);
}

#endif
