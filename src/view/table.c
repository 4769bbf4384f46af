#include "view/table.h"

#include "rules/notation.h"
#include "view/json.h"
#include "view/layout.h"

static void write_square(Text *json, const Session *session, int square) {
    const Board *board = &session->board;
    Mark mark = board->marks[square];
    char buffer[96];
    json_open(json, NULL, '{');
    json_string(json, "mark", mark_name(mark));

    Text label = TEXT_OVER(buffer);
    text_format(&label, "%s, %s", square_name(&board->rules, square).text,
                mark == NO_MARK ? "empty" : mark_name(mark));
    json_string(json, "label", buffer);

    Text look = TEXT_OVER(buffer);
    text_add(&look, mark == NO_MARK ? "empty" : mark_symbol(mark));
    if (square == board->last)
        text_add(&look, " last");
    if (board->over)
        text_add(&look, board_in_final_run(board, square) ? " in-line" : " faded");
    json_string(json, "look", buffer);
    json_close(json, '}');
}

static void write_final_runs(Text *json, const Board *board) {
    Run runs[DIRECTIONS];
    int count = board_final_runs(board, runs), width = board->rules.width;
    json_open(json, "lines", '[');
    for (const Run *run = runs; run < runs + count; run++) {
        int dx = step_x(run->direction) * 35, dy = step_y(run->direction) * 35;
        // An SVG path, in hundredths of a square.
        char buffer[32];
        Text path = TEXT_OVER(buffer);
        text_format(&path, "M%d %dL%d %d", run->from % width * 100 + 50 - dx,
                    run->from / width * 100 + 50 - dy, run->to % width * 100 + 50 + dx,
                    run->to / width * 100 + 50 + dy);
        json_string(json, NULL, buffer);
    }
    json_close(json, ']');
}

void table_write(Text *json, const char *key, const Session *session) {
    const Board *board = &session->board;
    Grid grid = layout_grid(&board->rules);
    json_open(json, key, '{');
    json_number(json, "width", board->rules.width);
    json_number(json, "height", board->rules.height);
    json_string(json, "placing", session_awaits_person(session) ? mark_symbol(board->turn) : "");
    json_open(json, "onCanvas", '{');
    json_number(json, "side", CANVAS_SIDE);
    json_number(json, "left", grid.left);
    json_number(json, "top", grid.top);
    json_number(json, "cell", grid.cell);
    json_close(json, '}');
    write_final_runs(json, board);
    json_open(json, "squares", '[');
    for (int square = 0; square < rules_squares(&board->rules); square++)
        write_square(json, session, square);
    json_close(json, ']');
    json_close(json, '}');
}
