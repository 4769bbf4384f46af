#include "cli/play/screen_board.h"

#include "app/thinking.h"
#include "base/numbers.h"
#include "cli/play/symbols.h"
#include "cli/printable.h"
#include "rules/ultimate.h"
#include "view/variants.h"

enum { SQUARE_COLUMNS = 3 };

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

int ruled_columns(const Board *board) {
    int width = board->rules.width;
    return SQUARE_COLUMNS * width + (has_small_boards(board) ? SMALL_SIDE + 1 : width);
}

int ruled_rows(const Board *board) {
    int height = board->rules.height;
    return height + (has_small_boards(board) ? SMALL_SIDE + 1 : height - 1);
}

// Brackets carry each meaning, so that none depends on colour.
static void draw_square(Pen *pen, const App *app, int square, bool ruled) {
    const Board *board = &shown_play(app)->board;
    Mark mark = board->marks[square], owner = owner_around(board, square);
    bool in_line = board_in_final_run(board, square),
         suggested = square == thinking_suggested_square(app);
    bool chosen = square == pen->screen->cursor && !board->over;
    const char *brackets = chosen ? "[]" : in_line ? "**" : square == board->last ? "()" : "  ";
    char cell[] = {brackets[0], square_symbol(board, square, ' '), brackets[1], '\0'};
    const char *style = MARK_STYLES[mark];
    if (owner != NO_MARK) {
        const char *stroke = LARGE_MARKS[owner][ultimate_cell_of(square)];
        if (in_line || square != board->last)
            cell[1] = stroke[1];
        put(pen, (in_line ? LINE_STYLES : MARK_STYLES)[owner], *brackets == ' ' ? stroke : cell);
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
    if (cell[1] == '.' && ruled && !has_small_boards(board))
        cell[1] = ' ';
    put(pen, style, cell);
}

static void draw_row_number(Pen *pen, int y) {
    char number[8];
    Text text = TEXT_OVER(number);
    text_format(&text, "%s%d ", y < 9 ? "  " : " ", y + 1);
    next_row(pen);
    put(pen, QUIET, number);
}

static void start_unnumbered_row(Pen *pen) {
    next_row(pen);
    put(pen, NULL, "    ");
}

static void draw_letter(Pen *pen, int x) {
    put(pen, QUIET, (char[]){' ', (char)('a' + x), ' ', '\0'});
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
    int width = shown_play(app)->board.rules.width, cursor = pen->screen->cursor;
    Stretch across =
        visible_stretch(width, (pen->screen->columns - GUTTER) / SQUARE_COLUMNS, cursor % width);
    Stretch down = visible_stretch(shown_play(app)->board.rules.height, room, cursor / width);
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
            draw_square(pen, app, y * width + x, ruled);
        }
    }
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
            draw_square(pen, app, y * side + x, true);
        }
        draw_frame(pen, board, LATTICE - 1, above + 1);
    }
    draw_frame_row(pen, board, LATTICE - 1);
}

void draw_board(Pen *pen, const App *app, int room, bool ruled) {
    if (ruled && has_small_boards(&shown_play(app)->board))
        draw_small_boards(pen, app);
    else
        draw_grid(pen, app, room, ruled);
}
