#include "cli/play/symbols.h"

#include "app/presets.h"
#include "notation/squares.h"
#include "view/variants.h"
#include "words/words.h"

char square_symbol(const Board *board, int square, char out_of_play) {
    Mark mark = board->marks[square];
    if (mark == NO_MARK)
        return has_small_boards(board) && !board_can_place(board, square) ? out_of_play : '.';
    return *(vanishes_next(board, square) ? mark_symbol : mark_name)(mark);
}

void write_rules_lesson(Text *text, const App *app) {
    const Preset *preset = preset_with_rules(&shown_play(app)->board.rules);
    words_add(text, SENTENCE(preset ? preset->lesson_id : NULL));
}
