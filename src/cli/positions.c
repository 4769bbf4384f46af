#include "cli/positions.h"

#include <string.h>
#include <unistd.h>

#include "cli/lines.h"

static bool answer_text(Question *question, const char *text, Answerer answer, Text *problem) {
    const Options *options = question->options;
    const Rules *rules = &question->board.rules, *wanted = &options->rules;
    if (!text)
        board_init(&question->board, wanted, options->conventions.first);
    else if (!position_parse(text, options->conventions, &question->board, problem))
        return false;
    if (options->given & OPTION_SIZE && !rules_equal(rules, wanted)) {
        text_format(problem, "the position is %dx%d, but --size says %dx%d", rules->width,
                    rules->height, wanted->width, wanted->height);
        return false;
    }
    bool answered = answer(question, problem);
    flush_output();
    return answered;
}

static Exit answer_batch(Question *question, Answerer answer) {
    Exit status = EXIT_OK;
    for (InputLine line = {0}; read_line(&line);) {
        char cause[MESSAGE_BYTES];
        Text problem = TEXT_OVER(cause);
        if (line.too_long)
            text_format(&problem, "longer than %d bytes", MAX_LINE_BYTES);
        if (line.too_long || !answer_text(question, line.text, answer, &problem))
            status = report(EXIT_BAD_INPUT, "line %ld: %s", line.number, cause);
    }
    return status;
}

Exit answer_positions(const Options *options, Answerer answer) {
    const char *operand = options->operand;
    if (!operand && !(options->given & OPTION_SIZE))
        return report(EXIT_USAGE,
                      "give a position such as xo./.x./..., or --size WxH, or - to read positions");
    Workspace workspace;
    workspace_open(&workspace, options->memory_mb);
    workspace.shows_progress = isatty(STDERR_FILENO);
    Question question = {
        .options = options, .workspace = &workspace, .batch = operand && strcmp(operand, "-") == 0};

    char cause[MESSAGE_BYTES];
    Text problem = TEXT_OVER(cause);
    Exit status = EXIT_OK;
    if (question.batch)
        status = answer_batch(&question, answer);
    else if (!answer_text(&question, operand, answer, &problem))
        status = report(EXIT_BAD_INPUT, "%s", cause);
    workspace_close(&workspace);
    return status;
}
