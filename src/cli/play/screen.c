#include "cli/play/screen.h"

#include "app/thinking.h"
#include "cli/play/screen_board.h"
#include "cli/play/symbols.h"
#include "view/naming.h"
#include "view/note.h"
#include "view/status.h"
#include "view/variants.h"

// The essential rows are the column letters, the status, the message and the keys. A roomy screen
// adds the heading, a line of help and three gaps.
enum { ESSENTIAL_ROWS = 4, ROOMY_ROWS = 9, LESSON_ROWS = 2, LEAST_COLUMNS = 16 };

static void put_sentence(Pen *pen, const char *style, void (*write)(Text *, const App *),
                         const App *app) {
    char sentence[SENTENCE_BYTES];
    Text text = TEXT_OVER(sentence);
    write(&text, app);
    put(pen, style, sentence);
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
    const Board *board = &shown_play(app)->board;
    Pen pen = {frame, screen, 0, 0};
    char lesson[SENTENCE_BYTES];
    Text lesson_text = TEXT_OVER(lesson);
    write_rules_lesson(&lesson_text, app);
    // Ultimate needs its frames more than it needs the gaps.
    int rows_before_ruling = has_small_boards(board) ? ESSENTIAL_ROWS : ROOMY_ROWS;
    bool ruled = screen->columns >= GUTTER + ruled_columns(board) &&
                 screen->rows >= ruled_rows(board) + rows_before_ruling;
    int spare_rows = screen->rows - (ruled ? ruled_rows(board) : board->rules.height);
    bool roomy = spare_rows >= ROOMY_ROWS + (*lesson ? LESSON_ROWS : 0);
    bool headed = spare_rows > ESSENTIAL_ROWS;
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
        put_paragraph(&pen, NULL, lesson);
    }
    while (pen.row < screen->rows && pen.row < 2 * MAX_SIDE + ROOMY_ROWS + 1)
        next_row(&pen);
}
