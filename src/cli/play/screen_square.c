#include "cli/play/screen_square.h"

#include "cli/play/symbols.h"
#include "view/activity.h"
#include "view/variants/variants.h"

// Brackets carry each meaning, so that none depends on colour.
void draw_square(Pen *pen, const App *app, int square, const char *cover, char empty) {
    const Board *board = &shown_play(app)->board;
    Mark mark = board->marks[square];
    bool in_line = board_in_final_run(board, square),
         suggested = square == look_of(shown_play(app)).suggested;
    bool chosen = square == pen->screen->cursor && !board->over;
    const char *brackets = chosen ? "[]" : in_line ? "**" : square == board->last ? "()" : "  ";
    char cell[] = {brackets[0], square_symbol(board, square, ' '), brackets[1], '\0'};
    const char *style = MARK_STYLES[mark];
    if (cover) {
        Mark owner = owner_around(board, square);
        if (in_line || square != board->last)
            cell[1] = cover[1];
        put(pen, (in_line ? LINE_STYLES : MARK_STYLES)[owner], *brackets == ' ' ? cover : cell);
        return;
    }
    if (in_line) {
        style = LINE_STYLES[mark];
    } else if (suggested && mark == NO_MARK) {
        cell[1] = '?';
        style = NOTICE;
    } else if (mark == NO_MARK ? !chosen : !board->over && is_faded(board, square)) {
        style = QUIET;
    }
    if (cell[1] == '.')
        cell[1] = empty;
    put(pen, style, cell);
}

void draw_row_number(Pen *pen, int y) {
    char number[8];
    Text text = TEXT_OVER(number);
    text_format(&text, "%s%d ", y < 9 ? "  " : " ", y + 1);
    next_row(pen);
    put(pen, QUIET, number);
}

void start_unnumbered_row(Pen *pen) {
    next_row(pen);
    put(pen, NULL, "    ");
}

void draw_letter(Pen *pen, int x) {
    put(pen, QUIET, (char[]){' ', (char)('a' + x), ' ', '\0'});
}
