#include <stdio.h>

#include "cli/commands.h"
#include "cli/lines.h"
#include "cli/workspace.h"
#include "notation/record_text.h"

#include "view/status.h"
#include "view/teaching.h"

static void print_review(Workspace *workspace, const Match *match) {
    static Review review;
    review_open(&review, match);
    Engine *engine = workspace_begin(workspace, NO_TIME_LIMIT);
    while (review_is_judging(&review)) {
        Job job = {0};
        Answer answer;
        review_job(&review, &job);

        job_run(&job, engine, engine->budget.clock, &answer);

        review_accept(&review, &answer.advice);
    }
    workspace_end(workspace);

    char line[SENTENCE_BYTES];
    for (int index = 0; index < match->played; index++) {
        Text text = TEXT_OVER(line);
        teach_review_move(&text, &review, index);
        printf("%3d. %s\n", index + 1, line);
    }
    Board end;
    match_board(match, &end);
    Text text = TEXT_OVER(line);
    status_result(&text, CLASSIC, match, &end);
    text_add_char(&text, '\n');
    teach_review_summary(&text, &review);
    puts(line);
}

static bool review_record(void *workspace, const char *record, Text *problem) {
    Match match = {0};
    Message cause;
    if (!record_parse(record, &match.game, &cause))
        return explain(problem, cause);
    match.played = match.game.count;
    Board end;
    match_board(&match, &end);
    if (!end.over)
        return text_refuse(problem, "the game is not finished: tictactoe play continues it");
    print_review(workspace, &match);

    return true;
}

static Exit run(const Options *options) {
    if (!options->operand)
        return report(EXIT_USAGE,
                      "give a game record or link, such as ttt1-3x3-3-x-a1-a2-b1-b2-c1");
    Workspace workspace;
    workspace_open(&workspace, options->memory_mb);
    Exit status = for_each_input(options->operand, review_record, &workspace);
    workspace_close(&workspace);
    return status;
}

const Command REVIEW_COMMAND = {
    "review",
    "show which moves decided a finished game",
    "Usage: tictactoe review RECORD\n"
    "\n"
    "Lists a finished game's moves. Beside each that changed the result, it names a\n"
    "better one. RECORD is a game record or a link from the page. With -, records\n"
    "are read from standard input, one a line.\n"
    "\n"
    "Example:\n"
    "  tictactoe review ttt1-3x3-3-x-a1-c3-c1-b1-a3-a2-b2\n",
    0,
    run,
};
