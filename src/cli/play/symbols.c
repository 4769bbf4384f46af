#include "cli/play/symbols.h"

#include "app/presets.h"
#include "notation/squares.h"
#include "view/variants/variants.h"
#include "words/words.h"

char square_symbol(const Board *board, int square, char out_of_play) {
    Mark mark = board->marks[square];
    if (mark == NO_MARK)
        return regions_of(board, (Region[MAX_REGIONS]){0}) && !board_can_place(board, square)
                   ? out_of_play
                   : '.';
    bool is_going =
        !board->over && is_faded(board, square) && owner_around(board, square) == NO_MARK;
    return is_going ? *mark_symbol(mark) : *mark_name(mark);
}

void write_ages(Text *text, const Board *board, Mark mark) {
    for (int life = 1, listed = 0; life <= LONGEST_LIFE; life++)
        for (int square = 0; square < rules_squares(&board->rules); square++) {
            if (board->marks[square] != mark || life_left(board, square) != life)
                continue;
            if (listed++ == 0)
                text_format(text, "%s's marks, oldest first:", mark_name(mark));
            text_format(text, " %s", square_name(&board->rules, square).text);
        }
}

void write_rules_lesson(Text *text, const Play *play) {
    const Preset *preset = preset_with_rules(&play->board.rules);
    words_add(text, SENTENCE(preset ? preset->lesson_id : NULL));
}
