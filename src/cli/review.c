#include <stdio.h>

#include "app/job.h"
#include "app/tabs.h"
#include "cli/commands.h"
#include "cli/lines.h"
#include "cli/operand.h"
#include "cli/workspace.h"
#include "view/lessons.h"
#include "view/naming.h"
#include "view/status.h"
#include "words/words.h"

typedef struct {
    const Options *options;
    Workspace workspace;
} Reviewer;

static void judge(Workspace *workspace, const Record *record, Verdicts *verdicts) {
    verdicts_begin(verdicts, record, 0);
    Engine *engine = workspace_begin(workspace, NO_TIME_LIMIT);
    while (verdicts->unjudged > 0) {
        Job job = job_for_verdicts(verdicts);
        Answer answer;
        job_run(&job, engine, engine->budget.clock, &answer);
        verdicts_accept(verdicts, &answer.advice);
    }
    workspace_end(workspace);
}

static void print_verdicts(const Verdicts *verdicts, Mark winner) {
    const Game game = {.record = verdicts->record};
    char line[SENTENCE_BYTES];
    for (int index = 0; index < game.record.count; index++) {
        Text text = TEXT_OVER(line);
        write_verdict(&text, &game, verdicts, index);
        printf("%3d. %s\n", index + 1, line);
    }
    Text text = TEXT_OVER(line);
    write_result(&text, TERMINAL_TABS.tabs, &game, winner);
    text_add_char(&text, '\n');
    words_add(&text, verdicts_summary(verdicts, false));
    puts(line);
}

static bool review_input(void *context, const char *input, Text *problem) {
    Reviewer *reviewer = context;
    Link found;
    if (!read_operand(reviewer->options, input, &found, problem))
        return false;
    Board end;
    record_board(&found.record, found.record.count, &end);
    if (!end.over) {
        text_add(problem, "the game is not finished: tictactoe play continues it");
        return false;
    }
    Verdicts verdicts;
    judge(&reviewer->workspace, &found.record, &verdicts);
    print_verdicts(&verdicts, end.winner);
    return true;
}

static Exit run(const Options *options) {
    if (!options->operand)
        return report(EXIT_USAGE,
                      "give a game record or link, such as ttt1-3x3-3-x-a1-a2-b1-b2-c1");
    Reviewer reviewer = {.options = options};
    workspace_open(&reviewer.workspace, options->memory_mb);
    Exit status = for_each_input(options->operand, review_input, &reviewer);
    workspace_close(&reviewer.workspace);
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
