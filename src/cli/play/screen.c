#include "cli/play/screen.h"

#include "app/thinking.h"
#include "base/numbers.h"
#include "cli/printable.h"
#include "notation/squares.h"
#include "view/naming.h"
#include "view/note.h"
#include "view/status.h"

// Parameters of the "select graphic rendition" escape.
static const char *const MARK_STYLES[] = {"1;31", "1;36", "1"}, *const LINE_STYLES[] = {
                                                                    "1;7;31", "1;7;36", "1;7"};
static const char QUIET[] = "2", NOTICE[] = "33", STRONG[] = "1";

// Columns for the row numbers; and rows for the column letters, status, message and keys.
enum { GUTTER = 4, ESSENTIAL_ROWS = 4, LEAST_COLUMNS = 16, FULL_CHROME_ROWS = 10 };

typedef struct {
    Text *frame;
    const Screen *screen;
    int column, row;
} Pen;

static void put(Pen *pen, const char *style, const char *words) {
    bool styled = style && pen->screen->colour;
    if (styled)
        text_format(pen->frame, "\033[%sm", style);
    pen->column += printable_add(pen->frame, words, pen->screen->columns - pen->column);
    if (styled)
        text_add(pen->frame, "\033[0m");
}

// Each row is addressed and erased first, so that nothing scrolls and a full row stays whole.
static void next_row(Pen *pen) {
    pen->column = pen->row < pen->screen->rows ? 0 : pen->screen->columns;
    if (pen->row < pen->screen->rows)
        text_format(pen->frame, "\033[%d;1H\033[K", ++pen->row);
}

static void put_sentence(Pen *pen, const char *style, void (*write)(Text *, const App *),
                         const App *app) {
    char sentence[SENTENCE_BYTES];
    Text text = TEXT_OVER(sentence);
    write(&text, app);
    put(pen, style, sentence);
}

// Brackets carry each meaning, so that none depends on colour.
static void draw_square(Pen *pen, const App *app, int square, bool ruled) {
    const Board *board = &shown_play(app)->board;
    Mark mark = board->marks[square];
    bool in_line = board_in_final_run(board, square),
         suggested = square == thinking_suggested_square(app);
    bool chosen = square == pen->screen->cursor && !board->over;
    const char *brackets = chosen ? "[]" : in_line ? "**" : square == board->last ? "()" : "  ";
    char cell[] = {brackets[0],
                   (char)(mark != NO_MARK ? mark_name(mark)[0]
                          : suggested     ? '?'
                          : ruled         ? ' '
                                          : '.'),
                   brackets[1], '\0'};
    put(pen,
        in_line                      ? LINE_STYLES[mark]
        : suggested                  ? NOTICE
        : mark == NO_MARK && !chosen ? QUIET
                                     : MARK_STYLES[mark],
        cell);
}

// The part of one side of the board that fits, kept around the cursor.
typedef struct {
    int first, end;
} Span;

static Span visible_span(int length, int room, int cursor) {
    int shown = lesser(length, room), first = clamp(cursor - shown / 2, 0, length - shown);
    return (Span){first, first + shown};
}

static void draw_rule(Pen *pen, int width) {
    bool unicode = locale_is_unicode();
    next_row(pen);
    put(pen, NULL, "    ");
    for (int x = 0; x < width; x++) {
        if (x > 0)
            put(pen, QUIET, unicode ? "┼" : "+");
        put(pen, QUIET, unicode ? "───" : "---");
    }
}

static void draw_board(Pen *pen, const App *app, int room, bool ruled) {
    int width = shown_play(app)->board.rules.width, cursor = pen->screen->cursor;
    Span across = visible_span(width, (pen->screen->columns - GUTTER) / 3, cursor % width);
    Span down = visible_span(shown_play(app)->board.rules.height, room, cursor / width);
    next_row(pen);
    put(pen, NULL, "    ");
    for (int x = across.first; x < across.end; x++)
        put(pen, QUIET, (char[]){' ', (char)('a' + x), ' ', ruled ? ' ' : '\0', '\0'});
    for (int y = down.first; y < down.end; y++) {
        if (ruled && y > 0)
            draw_rule(pen, width);
        char number[8];
        Text text = TEXT_OVER(number);
        text_format(&text, "%s%d ", y < 9 ? "  " : " ", y + 1);
        next_row(pen);
        put(pen, QUIET, number);
        for (int x = across.first; x < across.end; x++) {
            if (ruled && x > 0)
                put(pen, QUIET, locale_is_unicode() ? "│" : "|");
            draw_square(pen, app, y * width + x, ruled);
        }
    }
}

static void write_heading(Text *text, const App *app) {
    text_add(text, "Tic-tac-toe   ");
    write_score(text, app);
}

static void write_time(Text *text, const App *app) {
    write_clock(text, shown_play(app)->game.elapsed_ms);
}

static void draw_status(Pen *pen, const App *app) {
    const Board *board = &shown_play(app)->board;
    const Screen *screen = pen->screen;
    next_row(pen);
    put_sentence(pen, board->over ? LINE_STYLES[board->winner] : MARK_STYLES[board->turn],
                 write_shown_headline, app);
    put(pen, NULL, "   ");
    put_sentence(pen, NULL, write_time, app);

    next_row(pen);
    if (screen->typed[0]) {
        put(pen, NULL, "> ");
        put(pen, STRONG, screen->typed);
        if (string_equal(screen->typed, "r"))
            put(pen, QUIET, "   Enter restarts the game");
    } else if (screen->problem[0]) {
        put(pen, NOTICE, screen->problem);
    } else if (thinking_is_analysing(app)) {
        put(pen, NULL, "Looking for a hint...");
    } else if (thinking_suggested_square(app) != NO_SQUARE) {
        put_sentence(pen, NOTICE, write_lesson, app);
    } else {
        put_sentence(pen, NULL, write_prompt, app);
    }
}

static void draw_keys(Pen *pen, const App *app, bool roomy) {
    bool over = shown_play(app)->board.over;
    if (roomy) {
        next_row(pen);
        next_row(pen);
        if (!over)
            put(pen, QUIET, "Arrows and Enter, or type a square such as b2 and Enter");
    }
    next_row(pen);
    put(pen, QUIET, over ? "q quit  p play again  u undo" : "q quit  ? hint  u undo  r restart");
}

void screen_draw(Text *frame, const Screen *screen, const App *app) {
    const Rules *rules = &shown_play(app)->board.rules;
    Pen pen = {frame, screen, 0, 0};
    bool ruled = screen->columns >= GUTTER + 4 * rules->width &&
                 screen->rows >= 2 * rules->height + FULL_CHROME_ROWS - 2;
    bool roomy = ruled || screen->rows >= rules->height + FULL_CHROME_ROWS - 1;
    bool headed = screen->rows > rules->height + ESSENTIAL_ROWS;
    if (screen->columns < LEAST_COLUMNS || screen->rows <= ESSENTIAL_ROWS) {
        next_row(&pen);
        put(&pen, NULL, "Too small");
        next_row(&pen);
        put(&pen, NULL, "q quits");
    } else {
        if (headed) {
            next_row(&pen);
            put_sentence(&pen, NULL, write_heading, app);
        }
        if (roomy)
            next_row(&pen);
        draw_board(&pen, app, screen->rows - ESSENTIAL_ROWS, ruled);
        if (roomy)
            next_row(&pen);
        draw_status(&pen, app);
        draw_keys(&pen, app, roomy);
    }
    while (pen.row < screen->rows && pen.row < 2 * MAX_SIDE + FULL_CHROME_ROWS)
        next_row(&pen);
}
