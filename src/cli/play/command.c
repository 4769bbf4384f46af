#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/memory.h"
#include "cli/operand.h"
#include "cli/play/farewell.h"
#include "cli/play/modes.h"
#include "cli/play/terminal.h"
#include "cli/workspace.h"
#include "notation/rules_check.h"
#include "play/game/seating.h"
#include "play/game/starting.h"
#include "system/clock.h"
#include "view/parts.h"

// Marks and joined emoji add to the character before them. Telling that takes a Unicode locale,
// and without one, only ASCII is counted.
static int count_characters(const char *text) {
    enum {
        JOINER = 0x200d,
        FIRST_SKIN_TONE = 0x1f3fb,
        LAST_SKIN_TONE = 0x1f3ff,
        FIRST_FLAG = 0x1f1e6,
        LAST_FLAG = 0x1f1ff
    };
    int halves = 0;
    for (int code, previous = 0; (code = unicode_next(&text)); previous = code) {
        bool attached = previous == JOINER || wcwidth((wchar_t)code) <= 0 ||
                        (code >= FIRST_SKIN_TONE && code <= LAST_SKIN_TONE);
        halves += attached ? 0 : code >= FIRST_FLAG && code <= LAST_FLAG ? 1 : 2;
    }
    return halves / 2;
}

static Exit enter_names(Play *play, const char *names) {
    for (int seat = 0; *names; seat++) {
        if (seat == 2)
            return report(EXIT_USAGE,
                          "--names takes at most two names, with one comma between them");
        char typed[NAME_BYTES + 1];
        size_t length = strcspn(names, ",");
        snprintf(typed, sizeof typed, "%.*s", (int)length, names);
        enter_name(play, seat, typed);
        if (length > NAME_BYTES || count_characters(entered_name(play, seat)) > NAME_CHARACTERS)
            return report(EXIT_USAGE, "a name takes at most %d characters", NAME_CHARACTERS);
        names += length + (names[length] == ',');
    }
    return EXIT_OK;
}

static Exit set_up(Play *play, const Options *options) {
    char cause[MESSAGE_BYTES];
    Text problem = TEXT_OVER(cause);
    Message refusal;
    Link found;
    if (!options->operand && !rules_check(&options->rules, &refusal))
        return report_cause(EXIT_USAGE, refusal);
    if (options->operand && !read_operand(options, options->operand, &found, &problem))
        return report(EXIT_BAD_INPUT, "'%.24s' is no command, and no game to continue: %s",
                      options->operand, cause);
    Exit status = enter_names(play, options->names ? options->names : "");
    if (status != EXIT_OK)
        return status;

    if (options->given & OPTION_FIRST)
        set_for_tab(play, TAB_SETTING_STARTER,
                    STARTER_NAMES[FIRST_STARTS + options->conventions.first]);
    if (!options->operand)
        start_with_rules(play, &options->rules);
    start_against(play, options->level);
    if (options->operand)
        start_from_record(play, &found.record);
    else
        start_game(play);
    app_settle(play->app);
    return EXIT_OK;
}

static Exit play_in(App *app, const Options *options) {
    Random random = {options->seed};
    app_init(app, &PARTS, random_as_chance(&random), options->seed, system_whole_ms());
    Exit status = set_up(playing(app), options);
    if (status != EXIT_OK)
        return status;

    Workspace workspace;
    workspace_open(&workspace, workspace_megabytes(options));
    bool full_screen = !(options->given & OPTION_PLAIN) && terminal_is_capable();
    farewell_on_interrupt();
    Engine *engine = workspace_begin(&workspace, NO_TIME_LIMIT);
    if (full_screen)
        play_full_screen(app, engine);
    else
        play_plain(app, engine);
    workspace_close(&workspace);
    // The full screen vanishes on leaving, and takes the score with it.
    farewell_prepare(app, full_screen);
    farewell_print();
    return EXIT_OK;
}

static Exit run(const Options *options) {
    App *app = memory_take(sizeof *app, "the game");
    Exit status = play_in(app, options);
    free(app);
    return status;
}

const Command PLAY_COMMAND = {
    "play",
    "play a game (the default)",
    "Usage: tictactoe [play] [OPTIONS] [RECORD]\n"
    "\n"
    "Plays a game. RECORD is a game to continue: a record, a link, moves or a position.\n"
    "Against the computer you are X.\n"
    "\n"
    "  --vs WHO       player, random, easy, hard, master, or a strength from 1 to 20\n"
    "                 (default: random)\n" RULES_HELP
    "  --first x|o    who starts (default: at random)\n"
    "  --names A,B    the names of X and O\n"
    "  --seed N       make the same random choices each time\n"
    "  --plain        one move a line and no escape codes, as in a pipe\n"
    "\n"
    "Examples:\n"
    "  tictactoe play --vs hard --size 15x15\n"
    "  tictactoe play --vs 5 --variant ultimate\n"
    "  tictactoe play --vs player --names Ann,Joe\n"
    "  tictactoe play --vs master ttt1-3x3-3-x-b2-a1\n",
    RULE_OPTIONS | OPTION_VS | OPTION_NAMES | OPTION_SEED | OPTION_PLAIN,
    run,
};
