#include "cli/play/symbols.h"

#include "app/presets.h"
#include "notation/squares.h"
#include "rules/ultimate.h"
#include "rules/vanishing.h"
#include "words/words.h"

bool has_small_boards(const Board *board) {
    return board->rules.variant == &ULTIMATE;
}

Mark owner_around(const Board *board, int square) {
    return has_small_boards(board) ? ultimate_owner(board, ultimate_board_of(square)) : NO_MARK;
}

char square_symbol(const Board *board, int square, char out_of_play) {
    Mark mark = board->marks[square];
    if (mark == NO_MARK)
        return has_small_boards(board) && !board_can_place(board, square) ? out_of_play : '.';
    bool vanishes = !board->over && square == vanishing_next(board, board->turn);
    return *(vanishes ? mark_symbol : mark_name)(mark);
}

void write_rules_lesson(Text *text, const App *app) {
    const Preset *preset = preset_with_rules(&shown_play(app)->board.rules);
    words_add(text, SENTENCE(preset ? preset->lesson_id : NULL));
}
