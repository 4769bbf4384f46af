#include "view/scene.h"

#include "base/json.h"
#include "base/numbers.h"
#include "notation/squares.h"
#include "view/layout.h"
#include "view/status.h"

// Opacity, and how much of a shape has been drawn in, are in hundredths.
enum { WHOLE = 100, FADED = 70, PREVIEW = 22 };
enum { MARK_DRAWN_MS = 180, LINE_DRAWN_MS = 400 };

// A colour's name, which the style sheet resolves, and how to lay it on.
typedef struct {
    const char *colour;
    int opacity;
    int thickness;
} Pen;

static void open_shape(Text *json, const char *kind, Pen pen, Point at) {
    json_open(json, NULL, '{');
    json_string(json, "kind", kind);
    json_string(json, "colour", pen.colour);
    json_number(json, "opacity", pen.opacity);
    json_number(json, "thickness", pen.thickness);
    json_number(json, "x", at.x);
    json_number(json, "y", at.y);
}

static void box_shape(Text *json, const char *kind, Pen pen, Point at, int width, int height) {
    open_shape(json, kind, pen, at);
    json_number(json, "width", width);
    json_number(json, "height", height);
    json_close(json, '}');
}

static void line(Text *json, Pen pen, Point from, Point to, int drawn) {
    if (drawn > 0)
        box_shape(json, "line", pen, from, (to.x - from.x) * drawn / WHOLE,
                  (to.y - from.y) * drawn / WHOLE);
}

static void ring(Text *json, Pen pen, Point centre, int radius, int drawn) {
    open_shape(json, "ring", pen, centre);
    json_number(json, "radius", radius);
    json_number(json, "drawn", drawn);
    json_close(json, '}');
}

static void draw_grid(Text *json, const Rules *rules) {
    Grid grid = layout_grid(rules);
    int bar = grid.cell / 27;
    Pen pen = {"grid", WHOLE, 0};
    for (int x = 1; x < rules->width; x++)
        box_shape(json, "rect", pen, (Point){grid.left + x * grid.cell - bar / 2, grid.top}, bar,
                  grid.height);
    for (int y = 1; y < rules->height; y++)
        box_shape(json, "rect", pen, (Point){grid.left, grid.top + y * grid.cell - bar / 2},
                  grid.width, bar);
}

static void draw_mark(Text *json, const Rules *rules, int square, Mark mark, int opacity,
                      int drawn) {
    // Marks take more of a small square.
    int cell = layout_grid(rules).cell * (94 + 2 * greater(rules->width, rules->height)) / 100;
    int arm = cell * 22 / 100;
    Point at = layout_centre(rules, square);
    Pen pen = {mark_symbol(mark), opacity, cell * 11 / 100};
    if (mark == MARK_O) {
        ring(json, pen, at, cell * 25 / 100, drawn);
        return;
    }
    // Two faint strokes would be darker where they meet.
    if (drawn == WHOLE) {
        box_shape(json, "cross", pen, (Point){at.x - arm, at.y - arm}, 2 * arm, 2 * arm);
        return;
    }
    line(json, pen, (Point){at.x - arm, at.y - arm}, (Point){at.x + arm, at.y + arm},
         lesser(2 * drawn, WHOLE));
    line(json, pen, (Point){at.x + arm, at.y - arm}, (Point){at.x - arm, at.y + arm},
         2 * drawn - WHOLE);
}

static void draw_marks(Text *json, const Board *board, int newest_drawn) {
    const Rules *rules = &board->rules;
    for (int square = 0; square < rules_squares(rules); square++) {
        if (board->marks[square] == NO_MARK)
            continue;
        bool faded = board->winner != NO_MARK && !board_in_final_run(board, square);
        draw_mark(json, rules, square, board->marks[square], faded ? FADED : WHOLE,
                  square == board->last ? newest_drawn : WHOLE);
    }
    if (board->last == NO_SQUARE || board->winner != NO_MARK)
        return;
    int cell = layout_grid(rules).cell;
    Point at = layout_centre(rules, board->last);
    // A dash under the last move, unless a line through it says more.
    line(json, (Pen){mark_symbol(board->marks[board->last]), WHOLE, greater(cell / 28, 22)},
         (Point){at.x - cell / 9, at.y + cell * 42 / 100},
         (Point){at.x + cell / 9, at.y + cell * 42 / 100}, WHOLE);
}

static void draw_final_runs(Text *json, const Board *board, int drawn) {
    Run runs[DIRECTIONS];
    int count = board_final_runs(board, runs);
    Grid grid = layout_grid(&board->rules);
    for (const Run *run = runs; run < runs + count; run++) {
        Stroke stroke = layout_run(&board->rules, run, grid);
        line(json, (Pen){"ink", WHOLE, greater(grid.cell * 6 / 100, 35)}, stroke.from, stroke.to,
             drawn);
    }
}

static void draw_caption(Text *json, const Session *session) {
    const Board *board = &session->board;
    char caption[SENTENCE_BYTES];
    Text text = TEXT_OVER(caption);
    status_headline(&text, session);
    bool ended = board->over && !session->review.open;
    const char *colour =
        session->sitting.attract || session->review.open ? "quiet" : mark_symbol(board->turn);
    if (ended) {
        Pen banner = {board->winner == NO_MARK ? "ink" : mark_symbol(board->winner), WHOLE, 580};
        line(json, banner, (Point){860, CAPTION_MIDDLE}, (Point){CANVAS_SIDE - 860, CAPTION_MIDDLE},
             WHOLE);
        colour = "card";
    }
    open_shape(json, "text", (Pen){colour, WHOLE, 0}, (Point){CANVAS_SIDE / 2, CAPTION_MIDDLE});
    json_string(json, "text", caption);
    json_number(json, "width", ended ? 4400 : 5400);
    json_number(json, "height", ended ? 380 : 320);
    json_close(json, '}');
}

// One dash for each second, which goes out when that second has passed.
static void draw_countdown(Text *json, int remaining_ms) {
    enum { SECONDS = RESULT_SHOWN_MS / 1000, PITCH = 460, DASH = 300 };
    for (int second = 0; second < SECONDS; second++) {
        int left = (CANVAS_SIDE - (SECONDS - 1) * PITCH - DASH) / 2 + second * PITCH;
        bool lit = remaining_ms > second * 1000;
        line(json, (Pen){"quiet", lit ? WHOLE : PREVIEW, lit ? 80 : 40},
             (Point){left, COUNTDOWN_MIDDLE}, (Point){left + DASH, COUNTDOWN_MIDDLE}, WHOLE);
    }
}

// Starts a quarter in, so that the first frame after a click already shows the mark.
static int progress(double age_ms, int duration_ms) {
    if (age_ms < 0 || age_ms >= duration_ms)
        return WHOLE;
    return WHOLE / 4 + (int)age_ms * (WHOLE * 3 / 4) / duration_ms;
}

void scene_write(Text *json, const Session *session, SceneOptions options) {
    const Board *board = session_shown_board(session);
    double age_ms = session->since_change_ms + (options.now_ms - session->now_ms);
    bool still = options.still || session->review.open || board->last == NO_SQUARE;
    int mark_drawn = still ? WHOLE : progress(age_ms, MARK_DRAWN_MS);
    int runs_drawn = still || board->winner == NO_MARK ? WHOLE : progress(age_ms, LINE_DRAWN_MS);

    json_open(json, NULL, '{');
    json_number(json, "side", CANVAS_SIDE);
    json_bool(json, "moving", mark_drawn < WHOLE || runs_drawn < WHOLE);
    json_open(json, "shapes", '[');
    draw_grid(json, &board->rules);
    draw_marks(json, board, mark_drawn);
    int previewed = session->moment.aimed != NO_SQUARE ? session->moment.aimed : options.hovered;
    if (session_awaits_person(session) && board_can_place(board, previewed))
        draw_mark(json, &board->rules, previewed, board->turn, PREVIEW, WHOLE);
    draw_final_runs(json, board, runs_drawn);
    draw_caption(json, session);
    if (session_countdown(session) != NO_DEADLINE && !session->review.open)
        draw_countdown(json, session_countdown(session));
    json_close(json, ']');
    json_close(json, '}');
}
