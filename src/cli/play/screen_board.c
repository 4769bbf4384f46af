#include "cli/play/screen_board.h"

#include "cli/play/screen_square.h"
#include "cli/play/variants/drawing.h"
#include "cli/printable.h"

int ruled_columns(const Board *board) {
    int width = board->rules.width, block = drawing_of(board)->block_side;
    return SQUARE_COLUMNS * width + (block ? width / block + 1 : width);
}

int ruled_rows(const Board *board) {
    int height = board->rules.height, block = drawing_of(board)->block_side;
    return height + (block ? height / block + 1 : height - 1);
}

// The part of one side of the board that fits, kept around the cursor.
typedef struct {
    int first, end;
} Stretch;

static Stretch visible_stretch(int length, int room, int cursor) {
    int shown = lesser(length, room), first = clamp(cursor - shown / 2, 0, length - shown);
    return (Stretch){first, first + shown};
}

static void draw_rule(Pen *pen, int width) {
    bool unicode = locale_is_unicode();
    start_unnumbered_row(pen);
    for (int x = 0; x < width; x++) {
        if (x > 0)
            put(pen, QUIET, unicode ? "┼" : "+");
        put(pen, QUIET, unicode ? "───" : "---");
    }
}

static void draw_grid(Pen *pen, const App *app, int room, bool ruled) {
    const Board *board = &shown_play(app)->board;
    const Drawing *drawing = drawing_of(board);
    int width = board->rules.width, cursor = pen->screen->cursor;
    Stretch across =
        visible_stretch(width, (pen->screen->columns - GUTTER) / SQUARE_COLUMNS, cursor % width);
    Stretch down = visible_stretch(board->rules.height, room, cursor / width);
    start_unnumbered_row(pen);
    for (int x = across.first; x < across.end; x++) {
        draw_letter(pen, x);
        put(pen, NULL, ruled ? " " : "");
    }
    for (int y = down.first; y < down.end; y++) {
        if (ruled && y > 0)
            draw_rule(pen, width);
        draw_row_number(pen, y);
        for (int x = across.first; x < across.end; x++) {
            if (ruled && x > 0)
                put(pen, QUIET, locale_is_unicode() ? "│" : "|");
            int square = y * width + x;
            draw_square(pen, app, square, drawing->cover ? drawing->cover(board, square) : NULL,
                        ruled ? ' ' : '.');
        }
    }
}

void draw_board(Pen *pen, const App *app, int room, bool ruled) {
    const Drawing *drawing = drawing_of(&shown_play(app)->board);
    if (ruled && drawing->draw_framed)
        drawing->draw_framed(pen, app);
    else
        draw_grid(pen, app, room, ruled);
}
