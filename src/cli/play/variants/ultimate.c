// Ultimate has frames around its small boards, and a large mark over each that is won.
#include "rules/ultimate.h"

#include "cli/play/screen_square.h"
#include "cli/play/variants/drawing.h"
#include "cli/printable.h"

// clang-format off
static const char LARGE_MARKS[2][SMALL_BOARDS][SQUARE_COLUMNS + 1] = {
    {"  \\", "   ", "/  ",
     "   ",  " X ", "   ",
     "  /",  "   ", "\\  "},
    {" .-",  "---", "-. ",
     " | ",  " O ", " | ",
     " '-",  "---", "-' "},
};
// clang-format on

static const char *stroke_over(const Board *board, int square) {
    Mark owner = ultimate_owner(board, ultimate_board_of(square));
    return owner == NO_MARK ? NULL : LARGE_MARKS[owner][ultimate_cell_of(square)];
}

// Ultimate's frames lie on a lattice, in which each small board has odd coordinates.
enum { LATTICE = 2 * SMALL_SIDE + 1 };

static bool borders_board_in_play(const Board *board, int x, int y) {
    for (int small = 0; small < SMALL_BOARDS; small++) {
        int across = 2 * (small % SMALL_SIDE) + 1 - x, down = 2 * (small / SMALL_SIDE) + 1 - y;
        if (across * across <= 1 && down * down <= 1 && ultimate_may_play_in(board, small))
            return true;
    }
    return false;
}

static const char *thin_frame(int x, int y) {
    static const char *const JOINTS[3][3] = {{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}};
    bool unicode = locale_is_unicode();
    if (x % 2)
        return unicode ? "─" : "-";
    if (y % 2)
        return unicode ? "│" : "|";
    return unicode ? JOINTS[(y > 0) + (y == LATTICE - 1)][(x > 0) + (x == LATTICE - 1)] : "+";
}

static void draw_frame(Pen *pen, const Board *board, int x, int y) {
    bool thick = borders_board_in_play(board, x, y);
    const char *piece = !thick ? thin_frame(x, y) : locale_is_unicode() ? "▒" : "#";
    for (int left = x % 2 ? SMALL_SIDE * SQUARE_COLUMNS : 1; left > 0; left--)
        put(pen, thick ? NOTICE : QUIET, piece);
}

static void draw_frame_row(Pen *pen, const Board *board, int y) {
    start_unnumbered_row(pen);
    for (int x = 0; x < LATTICE; x++)
        draw_frame(pen, board, x, y);
}

static void draw_small_boards(Pen *pen, const App *app) {
    const Board *board = &shown_play(app)->board;
    int side = board->rules.width;
    start_unnumbered_row(pen);
    for (int x = 0; x < side; x++) {
        put(pen, NULL, x % SMALL_SIDE == 0 ? " " : "");
        draw_letter(pen, x);
    }
    for (int y = 0; y < side; y++) {
        int above = y / SMALL_SIDE * 2;
        if (y % SMALL_SIDE == 0)
            draw_frame_row(pen, board, above);
        draw_row_number(pen, y);
        for (int x = 0; x < side; x++) {
            if (x % SMALL_SIDE == 0)
                draw_frame(pen, board, x / SMALL_SIDE * 2, above + 1);
            draw_square(pen, app, y * side + x, stroke_over(board, y * side + x), '.');
        }
        draw_frame(pen, board, LATTICE - 1, above + 1);
    }
    draw_frame_row(pen, board, LATTICE - 1);
}

const Drawing ULTIMATE_DRAWING = {SMALL_SIDE, draw_small_boards, stroke_over};
