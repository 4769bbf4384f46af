#include "cli/positions.h"

#include "cli/lines.h"
#include "cli/operand.h"

typedef struct {
    Question question;
    Answerer answer;
} Asking;

// With no text, the position is the empty board of --size or --variant.
static bool ask(void *context, const char *text, Text *problem) {
    Asking *asking = context;
    Board *board = &asking->question.board;
    const Options *options = asking->question.options;
    Link found = {.record = {.rules = options->rules, .first = options->conventions.first}};
    if (text && !read_operand(options, text, &found, problem))
        return false;
    record_board(&found.record, found.record.count, board);
    return asking->answer(&asking->question, problem);
}

Exit answer_positions(const Options *options, Answerer answer) {
    if (!options->operand && !(options->given & BOARD_OPTIONS))
        return report(EXIT_USAGE, "give a position such as xo./.x./..., or --size WxH, or "
                                  "--variant NAME, or - to read positions");
    Workspace workspace;
    workspace_open(&workspace, workspace_megabytes(options));
    Asking asking = {
        {.options = options, .workspace = &workspace, .batch = is_batch(options->operand)}, answer};
    Exit status = for_each_input(options->operand, ask, &asking);
    workspace_close(&workspace);
    return status;
}
