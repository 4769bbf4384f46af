#include <stdio.h>

#include "base/json.h"
#include "cli/commands.h"
#include "cli/judging.h"
#include "cli/lines.h"
#include "cli/move_output.h"
#include "cli/operand.h"
#include "notation/record_text.h"
#include "notation/squares.h"
#include "view/lessons.h"
#include "view/naming.h"
#include "view/parts.h"
#include "view/teaching.h"
#include "words/words.h"

typedef struct {
    const Options *options;
    Workspace workspace;
} Reviewer;

static void json_verdict(Text *json, const Verdicts *verdicts, int index) {
    const Record *record = &verdicts->record;
    bool mistake = verdicts_is_mistake(verdicts, index);
    json_open(json, NULL, '{');
    json_square_name(json, "square", &record->rules, record->moves[index]);
    json_string(json, "mark", mark_symbol(record_mover(record, index)));
    json_bool(json, "mistake", mistake);
    json_square_name(json, "better", &record->rules,
                     mistake ? verdicts->of[index].square : NO_SQUARE);
    json_bool(json, "proven", verdicts_is_proven(verdicts, index));
    json_close(json, '}');
}

static void json_lesson(Text *json, const Rules *rules, const Lesson *lesson) {
    if (!lesson->idea) {
        json_null(json, "lesson");
        return;
    }
    json_open(json, "lesson", '{');
    json_number(json, "move", lesson->index + 1);
    json_square_name(json, "better", rules, lesson->better);
    json_string(json, "reason", lesson->idea->name);
    json_line(json, "continuation", rules, &lesson->sequel);
    json_close(json, '}');
}

static void print_json(const Lesson *lesson, const Verdicts *verdicts) {
    char output[RECORD_BYTES + MAX_SQUARES * 104];
    Text json = TEXT_OVER(output);
    json_open(&json, NULL, '{');
    json_record(&json, &verdicts->record);
    json_open(&json, "moves", '[');
    for (int index = 0; index < verdicts->record.count; index++)
        json_verdict(&json, verdicts, index);
    json_close(&json, ']');
    int deciding = verdicts_deciding_move(verdicts);
    if (deciding < 0)
        json_null(&json, "decisive");
    else
        json_number(&json, "decisive", deciding + 1);
    json_lesson(&json, &verdicts->record.rules, lesson);
    json_close(&json, '}');
    puts(output);
}

static void print_lesson(const Lesson *lesson, const Verdicts *verdicts) {
    char line[SENTENCE_BYTES];
    Text text = TEXT_OVER(line);
    write_game_lesson(&text, &(Game){.record = verdicts->record}, lesson, verdicts);
    printf("\nThe lesson is move %d. %s\n", lesson->index + 1, line);
    bool missed = lesson_is_missed_win(lesson);
    Board board;
    record_board(&verdicts->record, lesson->index + !missed, &board);
    print_steps(&board, missed ? &lesson->line : &lesson->sequel);
}

static void print_readably(const Lesson *lesson, const Verdicts *verdicts) {
    const Game game = {.record = verdicts->record};
    char line[SENTENCE_BYTES];
    for (int index = 0; index < game.record.count; index++) {
        Text text = TEXT_OVER(line);
        write_verdict(&text, &game, verdicts, index);
        printf("%3d. %s\n", index + 1, line);
    }
    Text text = TEXT_OVER(line);
    Board end;
    record_board(&game.record, game.record.count, &end);
    if (end.over)
        write_result(&text, PARTS.tabs[0].tie_id, &game, end.winner);
    else
        text_add(&text, "The game is not finished: tictactoe play continues it.");
    text_add_char(&text, '\n');
    words_add(&text, verdicts_summary(verdicts, false));
    puts(line);
    if (lesson->idea)
        print_lesson(lesson, verdicts);
}

static bool review_input(void *context, const char *input, Text *problem) {
    Reviewer *reviewer = context;
    Link found;
    if (!read_operand(reviewer->options, input, &found, problem))
        return false;
    const Options *options = reviewer->options;
    Lesson lesson;
    Verdicts verdicts;
    judge(&reviewer->workspace, &found.record,
          options->given & OPTION_TIME ? options->time_ms : BY_WORK, &lesson, &verdicts);
    if (options->given & OPTION_JSON)
        print_json(&lesson, &verdicts);
    else
        print_readably(&lesson, &verdicts);
    return true;
}

static Exit run(const Options *options) {
    if (!options->operand)
        return report(EXIT_USAGE,
                      "give a game record or link, such as ttt1-3x3-3-x-a1-a2-b1-b2-c1");
    Reviewer reviewer = {.options = options};
    workspace_open(&reviewer.workspace, workspace_megabytes(options));
    Exit status = for_each_input(options->operand, review_input, &reviewer);
    workspace_close(&reviewer.workspace);
    return status;
}

const Command REVIEW_COMMAND = {
    "review",
    "show which moves decided a game",
    "Usage: tictactoe review [OPTIONS] RECORD\n"
    "\n"
    "Lists a game's moves, whether it is finished or not. Beside each that changed\n"
    "the result, it names a better one. Then comes the lesson: the threat that the\n"
    "loser overlooked, or the win that they missed. RECORD is a game record or a link\n"
    "from the page. With -, records are read from standard input, one a line.\n"
    "\n"
    "  --json         print one JSON object a game\n"
    "  --time MS      think for about this long a game (default: a fixed amount of\n"
    "                 work, which gives the same answer on every run)\n"
    "  --variant NAME " VARIANT_NAMES ", for a RECORD that is only moves\n"
    "\n"
    "Examples:\n"
    "  tictactoe review ttt1-3x3-3-x-a1-c3-c1-b1-a3-a2-b2\n"
    "  tictactoe review --json --time 5000 ttt1-3x3-3-x-b2-b1\n",
    OPTION_JSON | OPTION_TIME | OPTION_VARIANT,
    run,
};
