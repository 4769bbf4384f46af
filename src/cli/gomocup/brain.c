#include "cli/gomocup/brain.h"

#include <string.h>

#include "cli/report.h"
#include "notation/rules_check.h"
#include "rules/setup.h"
#include "search/levels.h"
#include "system/clock.h"

enum { GOMOKU_LINE = 5 };

bool stones_start(Stones *stones, int width, int height, Text *problem) {
    Rules rules = {.width = width, .height = height, .line = GOMOKU_LINE};
    Message cause;
    if (!rules_check(&rules, &cause))
        return explain(problem, cause);
    stones->rules = rules;
    memset(stones->marks, NO_MARK, sizeof stones->marks);
    return true;
}

bool stones_set(Stones *stones, int x, int y, Mark mark, Text *problem) {
    if (!rules_contain(&stones->rules, x, y)) {
        text_format(problem, "%d,%d is off the board", x, y);
        return false;
    }
    uint8_t *square = &stones->marks[y * stones->rules.width + x];
    if ((*square == NO_MARK) == (mark == NO_MARK)) {
        text_format(problem, mark == NO_MARK ? "%d,%d is empty" : "%d,%d is taken", x, y);
        return false;
    }
    *square = (uint8_t)mark;
    return true;
}

// The memory is kept until its limit changes. Taken anew for each move, it would scatter over the
// heap, and the process would outgrow the limit.
static void fit_workspace(Workspace *workspace, int megabytes) {
    if (workspace->bytes == (size_t)megabytes << 20)
        return;
    workspace_close(workspace);
    workspace_open(workspace, megabytes);
    workspace->shows_progress = false;
}

static int think(Brain *brain, const Board *board) {
    double began_ms = system_now_ms();
    fit_workspace(&brain->workspace, limits_megabytes(&brain->limits, brain->most_megabytes));
    Engine *engine = workspace_begin(&brain->workspace, limits_thinking_ms(&brain->limits));
    int square = level_move(engine, board, LEVEL_MASTER, &brain->random);
    limits_spend(&brain->limits, system_now_ms() - began_ms);
    return square;
}

bool brain_move(Brain *brain, const Stones *stones, int *square, Text *problem) {
    if (!limits_check(&brain->limits, problem))
        return false;
    Board board;
    Reach reach = setup_board(&stones->rules, stones->marks, OWN_STONE, &board);
    if (reach == TURNS_NOT_TAKEN) {
        text_add(problem, "the opponent must have as many stones as the brain, or one more");
        return false;
    }
    if (reach != REACHABLE || board.over)
        return explain(problem, SENTENCE("position.over"));
    *square = think(brain, &board);
    brain->stones = *stones;
    brain->stones.marks[*square] = OWN_STONE;
    return true;
}
