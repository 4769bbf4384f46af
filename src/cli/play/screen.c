#include "cli/play/screen.h"

#include "cli/play/screen_board.h"
#include "cli/play/symbols.h"
#include "cli/play/variants/drawing.h"
#include "play/analysis.h"
#include "view/activity.h"
#include "view/naming.h"
#include "view/players.h"

// The essential rows are the column letters, the status, the message and the keys. A roomy screen
// adds the heading, a line of help and three gaps.
enum { ESSENTIAL_ROWS = 4, ROOMY_ROWS = 9, LESSON_ROWS = 2, LEAST_COLUMNS = 16 };

static void put_sentence(Pen *pen, const char *style, Writer *write, const App *app) {
    char sentence[SENTENCE_BYTES];
    Text text = TEXT_OVER(sentence);
    write(&text, shown_play(app));
    put(pen, style, sentence);
}

static void write_heading(Text *text, const Play *play) {
    text_add(text, "Tic-tac-toe   ");
    write_score(text, play);
}

static void write_time(Text *text, const Play *play) {
    write_clock(text, shown_game(play)->elapsed_ms);
}

static void draw_status(Pen *pen, const App *app) {
    const Board *board = &shown_play(app)->board;
    const Screen *screen = pen->screen;
    next_row(pen);
    put_sentence(pen, board->over ? LINE_STYLES[board->winner] : MARK_STYLES[board->turn],
                 write_headline, app);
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
    } else if (analysis_is_running(shown_play(app))) {
        put(pen, NULL, "Looking for a hint...");
    } else if (look_of(shown_play(app)).suggested != NO_SQUARE) {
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

static void draw_ages(Pen *pen, const Board *board) {
    for (Mark mark = MARK_X; mark <= MARK_O; mark++) {
        char ages[SENTENCE_BYTES];
        Text text = TEXT_OVER(ages);
        write_ages(&text, board, mark);
        if (*ages)
            put_paragraph(pen, MARK_STYLES[mark], ages);
    }
}

void screen_draw(Text *frame, const Screen *screen, const App *app) {
    const Board *board = &shown_play(app)->board;
    Pen pen = {frame, screen, 0, 0};
    char lesson[SENTENCE_BYTES];
    Text lesson_text = TEXT_OVER(lesson);
    write_rules_lesson(&lesson_text, shown_play(app));
    // Frames around blocks matter more than the gaps do.
    int rows_before_ruling = drawing_of(board)->block_side ? ESSENTIAL_ROWS : ROOMY_ROWS;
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
        draw_ages(&pen, board);
        put_paragraph(&pen, NULL, lesson);
    }
    while (pen.row < screen->rows && pen.row < 2 * MAX_SIDE + ROOMY_ROWS + 1)
        next_row(&pen);
}
