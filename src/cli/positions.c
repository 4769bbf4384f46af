#include "cli/positions.h"

#include "cli/lines.h"
#include "cli/operand.h"

typedef struct {
    const Options *options;
    PositionHandler handle;
    void *context;
} Reading;

// With no text, the position is the empty board of --size or --variant.
static bool read_position(void *context, const char *text, Text *problem) {
    const Reading *reading = context;
    const Options *options = reading->options;
    Link found = {.record = {.rules = options->rules, .first = options->conventions.first}};
    if (text && !read_operand(options, text, &found, problem))
        return false;
    Board board;
    record_board(&found.record, found.record.count, &board);
    return reading->handle(reading->context, &board, problem);
}

Exit for_each_position(const Options *options, PositionHandler handle, void *context) {
    if (!options->operand && !(options->given & BOARD_OPTIONS))
        return report(EXIT_USAGE, "give a position such as xo./.x./..., or --size WxH, or "
                                  "--variant NAME, or - to read positions");
    return for_each_input(options->operand, read_position, &(Reading){options, handle, context});
}

typedef struct {
    Question question;
    Answerer answer;
} Asking;

static bool ask(void *context, const Board *board, Text *problem) {
    Asking *asking = context;
    asking->question.board = *board;
    return asking->answer(&asking->question, problem);
}

Exit answer_positions(const Options *options, Answerer answer) {
    Workspace workspace;
    workspace_open(&workspace, workspace_megabytes(options));
    Asking asking = {
        {.options = options, .workspace = &workspace, .batch = is_batch(options->operand)}, answer};
    Exit status = for_each_position(options, ask, &asking);
    workspace_close(&workspace);
    return status;
}
