#include "view/table.h"

#include "base/json.h"
#include "base/numbers.h"
#include "notation/squares.h"
#include "session/thinking.h"
#include "view/layout.h"
#include "view/teaching.h"

// On larger boards a square has room only for a shape and a number.
enum { ROOMY_SIDE = 4 };

static void write_look(Text *json, const Session *session, int square, Value value) {
    static const char *const outlooks[] = {"", " loses", " draws", " wins"};
    const Board *board = session_shown_board(session);
    char buffer[64];
    Text look = TEXT_OVER(buffer);
    text_add(&look, board->marks[square] == NO_MARK ? "empty" : mark_symbol(board->marks[square]));
    if (square == board->last)
        text_add(&look, board->winner == NO_MARK ? " last underlined" : " last");
    if (board->winner != NO_MARK && !board_in_final_run(board, square))
        text_add(&look, " faded");
    if (square == session_suggested_square(session))
        text_add(&look, " suggested");
    if (square == session->moment.aimed)
        text_add(&look, " aimed");
    if (value.outlook)
        text_format(&look, "%s%s", outlooks[value.outlook], value.proven ? "" : " estimated");
    json_string(json, "look", buffer);
}

static void write_square(Text *json, const Session *session, int square) {
    const Board *board = session_shown_board(session);
    Mark mark = board->marks[square];
    Value value =
        session->sitting.shows_values ? session->moment.advice.values[square] : (Value){0};
    char buffer[96];
    json_open(json, NULL, '{');
    json_string(json, "mark", mark_name(mark));
    write_look(json, session, square, value);

    Text label = TEXT_OVER(buffer);
    text_format(&label, "%s, %s", square_name(&board->rules, square).text,
                mark == NO_MARK ? "empty" : mark_name(mark));
    if (value.outlook) {
        text_add(&label, ", ");
        teach_value(&label, value);
    }
    if (square == session_suggested_square(session))
        text_add(&label, ", suggested");
    json_string(json, "label", buffer);

    Text note = TEXT_OVER(buffer);
    bool roomy = greater(board->rules.width, board->rules.height) <= ROOMY_SIDE && value.proven;
    if (value.outlook)
        teach_value_briefly(&note, (Value){value.outlook, roomy ? 0 : value.plies, value.proven});
    if (roomy) {
        text_add_char(&note, '\n');
        teach_value(&note, value);
    }
    json_string(json, "note", buffer);
    json_close(json, '}');
}

static void write_final_runs(Text *json, const Board *board) {
    Run runs[DIRECTIONS];
    int count = board_final_runs(board, runs);
    json_open(json, "lines", '[');
    for (const Run *run = runs; run < runs + count; run++) {
        Stroke stroke = layout_run(&board->rules, run, (Grid){.cell = 100});
        char buffer[32];
        Text path = TEXT_OVER(buffer);
        text_format(&path, "M%d %dL%d %d", stroke.from.x, stroke.from.y, stroke.to.x, stroke.to.y);
        json_string(json, NULL, buffer);
    }
    json_close(json, ']');
}

static void write_grid(Text *json, const Rules *rules) {
    char buffer[2 * MAX_SIDE * 16];
    Text path = TEXT_OVER(buffer);
    for (int x = 1; x < rules->width; x++)
        text_format(&path, "M%d00 2V%d98", x, rules->height - 1);
    for (int y = 1; y < rules->height; y++)
        text_format(&path, "M2 %d00H%d98", y, rules->width - 1);
    json_string(json, "grid", buffer);
}

void table_write(Text *json, const char *key, const Session *session) {
    const Board *board = session_shown_board(session);
    Grid grid = layout_grid(&board->rules);
    bool teaching =
        session->review.open || session->moment.hint_wanted || session->sitting.shows_values;
    json_open(json, key, '{');
    json_number(json, "width", board->rules.width);
    json_number(json, "height", board->rules.height);
    json_string(json, "placing", session_awaits_person(session) ? mark_symbol(board->turn) : "");
    json_bool(json, "axes", teaching || rules_squares(&board->rules) > 9);
    json_open(json, "onCanvas", '{');
    json_number(json, "side", CANVAS_SIDE);
    json_number(json, "left", grid.left);
    json_number(json, "top", grid.top);
    json_number(json, "cell", grid.cell);
    json_close(json, '}');
    write_grid(json, &board->rules);
    write_final_runs(json, board);
    json_open(json, "squares", '[');
    for (int square = 0; square < rules_squares(&board->rules); square++)
        write_square(json, session, square);
    json_close(json, ']');
    json_close(json, '}');
}
