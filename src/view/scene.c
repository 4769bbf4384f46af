#include "view/scene.h"

#include "base/numbers.h"
#include "notation/squares.h"
#include "view/activity.h"
#include "view/layout.h"
#include "view/output.h"
#include "view/variants/variants.h"

// Opacity, and how much of a shape has been drawn in, are in hundredths.
enum { WHOLE = 100, FADED = 35, PREVIEW = 22, TINT = 16 };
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

static void draw_mark_at(Text *json, Point at, int cell, Mark mark, int opacity, int drawn) {
    int arm = cell * CROSS_ARM / 100;
    Pen pen = {mark_symbol(mark), opacity, cell * MARK_THICKNESS / 100};
    if (mark == MARK_O) {
        ring(json, pen, at, cell * RING_RADIUS / 100, drawn);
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

static void draw_mark(Text *json, const Rules *rules, int square, Mark mark, int opacity,
                      int drawn) {
    draw_mark_at(json, layout_centre(rules, square), layout_grid(rules).cell, mark, opacity, drawn);
}

static void draw_large_marks(Text *json, const Board *board) {
    Region regions[MAX_REGIONS];
    for (int i = regions_of(board, regions); i-- > 0;)
        if (regions[i].owner != NO_MARK)
            draw_mark_at(json, layout_centre(&board->rules, regions[i].centre),
                         layout_grid(&board->rules).cell * LARGE_MARK_PERCENT / 100,
                         regions[i].owner, WHOLE, WHOLE);
}

static void draw_marks(Text *json, const Board *board, int newest_drawn) {
    const Rules *rules = &board->rules;
    for (int square = 0; square < rules_squares(rules); square++) {
        if (board->marks[square] == NO_MARK)
            continue;
        draw_mark(json, rules, square, board->marks[square],
                  is_faded(board, square) ? FADED : WHOLE,
                  square == board->last ? newest_drawn : WHOLE);
    }
}

// A tinted square, with an edge for where tints are too small or not shown.
static void draw_last_move(Text *json, const Board *board) {
    if (board->last == NO_SQUARE)
        return;
    int cell = layout_grid(&board->rules).cell, side = cell * 88 / 100;
    Point centre = layout_centre(&board->rules, board->last),
          corner = {centre.x - side / 2, centre.y - side / 2};
    const char *colour = mark_symbol(board->marks[board->last]);
    box_shape(json, "patch", (Pen){colour, TINT, 0}, corner, side, side);
    box_shape(json, "frame", (Pen){colour, WHOLE, 25}, corner, side, side);
}

static void draw_final_runs(Text *json, const Board *board, int drawn) {
    Run runs[DIRECTIONS];
    int count = board_final_runs(board, runs);
    Pen pen = {"strike", WHOLE, greater(layout_grid(&board->rules).cell * 6 / 100, 40)};
    for (const Run *run = runs; run < runs + count; run++) {
        Stroke stroke = layout_run(&board->rules, run);
        box_shape(json, "edged-line", pen, stroke.from,
                  (stroke.to.x - stroke.from.x) * drawn / WHOLE,
                  (stroke.to.y - stroke.from.y) * drawn / WHOLE);
    }
}

static void draw_caption(Text *json, const Play *play, Mark mark, bool is_result) {
    Pen pen = {mark != NO_MARK ? mark_symbol(mark) : is_result ? "ink" : "quiet", WHOLE, 0};
    open_shape(json, "text", pen, (Point){CANVAS_SIDE / 2, CAPTION_MIDDLE});
    JSON_WRITTEN(json, "text", write_headline, play);
    json_number(json, "width", 5400);
    json_number(json, "height", is_result ? 440 : 340);
    json_close(json, '}');
}

// One dash for each second, which goes out when that second has passed.
static void draw_countdown(Text *json, int whole_ms, int remaining_ms) {
    enum { PITCH = 460, DASH = 300 };
    int seconds = whole_ms / 1000;
    for (int second = 0; second < seconds; second++) {
        int left = (CANVAS_SIDE - (seconds - 1) * PITCH - DASH) / 2 + second * PITCH;
        bool lit = remaining_ms > second * 1000;
        line(json, (Pen){"quiet", lit ? WHOLE : PREVIEW, lit ? 60 : 30},
             (Point){left, COUNTDOWN_MIDDLE}, (Point){left + DASH, COUNTDOWN_MIDDLE}, WHOLE);
    }
}

// Starts a quarter in, so that the first frame after a click already shows the mark.
static int progress(double age_ms, int duration_ms) {
    if (age_ms < 0 || age_ms >= duration_ms)
        return WHOLE;
    return WHOLE / 4 + (int)age_ms * (WHOLE * 3 / 4) / duration_ms;
}

void view_scene(Text *json, const Play *play, SceneOptions options) {
    const Board *board = &play->board;
    double age_ms = play->board_age_ms + options.late_ms;
    bool still = options.still || play->news.kind != MOVE_MADE;
    int mark_drawn = still ? WHOLE : progress(age_ms, MARK_DRAWN_MS);
    int runs_drawn = still || board->winner == NO_MARK ? WHOLE : progress(age_ms, LINE_DRAWN_MS);

    json_open(json, NULL, '{');
    json_bool(json, "moving", mark_drawn < WHOLE || runs_drawn < WHOLE);
    json_open(json, "shapes", '[');
    draw_grid(json, &board->rules);
    draw_last_move(json, board);
    draw_marks(json, board, mark_drawn);
    draw_large_marks(json, board);
    int previewed = play->aimed != NO_SQUARE ? play->aimed : options.hovered;
    Board choice;
    if (play_board_of_choice(play, &choice) && play_accepts(play, &choice, previewed))
        draw_mark(json, &board->rules, previewed, choice.turn,
                  play->aimed != NO_SQUARE ? FADED : PREVIEW, WHOLE);
    draw_final_runs(json, board, runs_drawn);
    Look look = look_of(play);
    draw_caption(json, play, look.featured, look.is_result);
    if (look.countdown_ms > 0)
        draw_countdown(json, look.countdown_ms, look.countdown_left_ms);
    json_close(json, ']');
    json_close(json, '}');
}
