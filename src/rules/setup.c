#include "rules/setup.h"

#include "rules/lines.h"

int setup_count(const Rules *rules, const uint8_t marks[], Mark mark) {
    int count = 0;
    for (int square = 0; square < rules_squares(rules); square++)
        count += marks[square] == mark;
    return count;
}

Mark setup_turn(const Rules *rules, const uint8_t marks[], Mark on_equal_counts) {
    int lead = setup_count(rules, marks, MARK_X) - setup_count(rules, marks, MARK_O);
    return lead == 0 ? on_equal_counts : lead > 0 ? MARK_O : MARK_X;
}

static bool has_line(const Board *board, Mark mark) {
    for (Line line = {0}; line_next(board, &line);)
        if (line.marks[mark] == board->rules.line)
            return true;
    return false;
}

// A finished position is reachable if one mark of the last mover lies on all of their lines.
static bool replay_last_move(Board *board) {
    Mark mover = other_mark(board->turn);
    for (int square = 0; square < rules_squares(&board->rules); square++) {
        if (board->marks[square] != mover || !board_completes_line(board, square, mover))
            continue;
        Board before = *board;
        before.marks[square] = NO_MARK;
        if (has_line(&before, mover))
            continue;
        before.turn = mover;
        before.open++;
        *board = before;
        return board_place(board, square);
    }
    return false;
}

Reach setup_board(const Rules *rules, const uint8_t marks[], Mark turn, Board *board) {
    board_init(board, rules, turn);
    for (int square = 0; square < rules_squares(rules); square++)
        board->marks[square] = marks[square];
    board->open = setup_count(rules, marks, NO_MARK);

    Mark previous = other_mark(turn);
    int lead = setup_count(rules, marks, previous) - setup_count(rules, marks, turn);
    if (lead != 0 && lead != 1)
        return TURNS_NOT_TAKEN;
    bool ended = has_line(board, previous);
    if (has_line(board, turn))
        return ended ? BOTH_HAVE_LINES : MOVED_AFTER_LINE;
    if (ended && !replay_last_move(board))
        return LINES_APART;
    board->over = ended || board->open == 0;
    return REACHABLE;
}
