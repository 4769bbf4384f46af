#include "rules/board.h"

#include "base/random.h"
#include "rules/variant.h"

void board_init(Board *board, const Rules *rules, Mark first) {
    *board = (Board){.rules = *rules,
                     .open = rules_squares(rules),
                     .last = NO_SQUARE,
                     .turn = first,
                     .winner = NO_MARK};
    for (int square = 0; square < MAX_SQUARES; square++)
        board->marks[square] = NO_MARK;
}

bool board_can_place(const Board *board, int square) {
    return !board->over && square >= 0 && square < rules_squares(&board->rules) &&
           board->marks[square] == NO_MARK && variant_of(&board->rules)->allows(board, square);
}

bool board_place(Board *board, int square) {
    if (!board_can_place(board, square))
        return false;
    const Variant *variant = variant_of(&board->rules);
    Mark mover = board->turn;
    variant->place(board, square);
    board->last = square;
    board->turn = other_mark(mover);
    Run runs[DIRECTIONS];
    if (variant->completed_runs(board, runs) > 0)
        board->winner = board->rules.misere ? board->turn : mover;
    board->over = board->winner != NO_MARK || variant->moves_left(board) == 0;
    return true;
}

int board_legal_moves(const Board *board, int squares[MAX_SQUARES]) {
    int count = 0;
    for (int square = 0; square < rules_squares(&board->rules); square++)
        if (board_can_place(board, square))
            squares[count++] = square;
    return count;
}

int board_moves_left(const Board *board) {
    return board->over ? 0 : variant_of(&board->rules)->moves_left(board);
}

int board_final_runs(const Board *board, Run runs[DIRECTIONS]) {
    return board->winner == NO_MARK ? 0 : variant_of(&board->rules)->completed_runs(board, runs);
}

bool run_holds(const Run *run, int square) {
    int stride = (run->to - run->from) / (run->length - 1);
    for (int i = 0; i < run->length; i++)
        if (run->from + i * stride == square)
            return true;
    return false;
}

bool board_in_final_run(const Board *board, int square) {
    Run runs[DIRECTIONS];
    int count = board_final_runs(board, runs);
    for (const Run *run = runs; run < runs + count; run++)
        if (run_holds(run, square))
            return true;
    return false;
}

bool board_suppose(const Board *board, int square, Mark mark, Board *after) {
    *after = *board;
    after->turn = mark;
    return board_place(after, square);
}

Mark board_winner_if(const Board *board, int square, Mark mark) {
    Board after;
    return board_suppose(board, square, mark, &after) ? after.winner : NO_MARK;
}

int board_completing_move(const Board *board, Mark mark) {
    for (int square = 0; square < rules_squares(&board->rules); square++)
        if (board_winner_if(board, square, mark) != NO_MARK)
            return square;
    return NO_SQUARE;
}

static uint64_t hash_bytes(uint64_t hash, const uint8_t *bytes, int count) {
    for (int start = 0; start < count; start += 8) {
        uint64_t word = 0;
        for (int i = start; i < start + 8 && i < count; i++)
            word = word << 8 | bytes[i];
        hash = scramble(hash ^ word);
    }
    return hash;
}

uint64_t board_hash(const Board *board) {
    const Rules *rules = &board->rules;
    const uint8_t frame[] = {(uint8_t)rules->width, (uint8_t)rules->height, (uint8_t)rules->line,
                             rules->misere, (uint8_t)board->turn};
    uint64_t hash = hash_bytes(0, frame, sizeof frame);
    for (const char *letter = variant_of(rules)->name; *letter; letter++)
        hash = scramble(hash ^ (uint8_t)*letter);
    hash = hash_bytes(hash, board->state, VARIANT_STATE_BYTES);
    return hash_bytes(hash, board->marks, rules_squares(rules));
}
