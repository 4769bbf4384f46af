#include <stdio.h>
#include <string.h>
#include <wchar.h>

#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/play/modes.h"
#include "cli/play/terminal.h"
#include "cli/printable.h"
#include "cli/workspace.h"
#include "notation/record_text.h"
#include "notation/rules_check.h"
#include "session/history.h"
#include "system/clock.h"
#include "view/scoreboard.h"
#include "view/status.h"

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

static Exit enter_names(Session *session, const char *names) {
    for (int seat = 0; *names; seat++) {
        if (seat == 2)
            return report(EXIT_USAGE,
                          "--names takes at most two names, with one comma between them");
        char typed[NAME_BYTES + 1];
        size_t length = strcspn(names, ",");
        snprintf(typed, sizeof typed, "%.*s", (int)length, names);
        session_enter_name(session, seat, typed);
        if (length > NAME_BYTES ||
            count_characters(session->sitting.entered_names[seat].text) > NAME_CHARACTERS)
            return report(EXIT_USAGE, "a name takes at most %d characters", NAME_CHARACTERS);
        names += length + (names[length] == ',');
    }
    return EXIT_OK;
}

static Exit set_up(Session *session, const Options *options) {
    const Rules *rules = &options->rules;
    char cause[MESSAGE_BYTES];
    Text problem = TEXT_OVER(cause);
    Message refusal;
    Record game;
    if (options->operand && options->given & RULE_OPTIONS)
        return report(
            EXIT_USAGE,
            "a record brings its own rules: leave out --size, --line, --misere and --first");
    if (!rules_check(rules, &refusal))
        return report_cause(EXIT_USAGE, refusal);
    if (options->operand && !record_parse(options->operand, &game, &refusal)) {
        explain(&problem, refusal);
        return report(EXIT_BAD_INPUT, "'%.24s' is no command, and no game to continue: %s",
                      options->operand, cause);
    }
    Exit status = enter_names(session, options->names ? options->names : "");
    if (status != EXIT_OK)
        return status;

    bool versus_computer = options->level != LEVELS;
    session->first_mover = options->given & OPTION_FIRST ? options->conventions.first : NO_MARK;
    session_set_rules(session, rules);
    session_set_opponent(session, versus_computer, versus_computer ? options->level : LEVEL_RANDOM);
    if (options->operand)
        session_open(session, &game, versus_computer);
    else
        session_start(session);
    return EXIT_OK;
}

// The full screen vanishes on leaving, and a game in a pipe may be cut short, so say how it stood.
static void print_farewell(const Session *session, bool with_result) {
    const Match *match = &session->sitting.match;
    char sentence[SENTENCE_BYTES];
    Text text = TEXT_OVER(sentence);
    if (with_result && session->score.recent_count > 0) {
        text_add(&text, "Score: ");
        scoreboard_summary(&text, session, ", ");
        print_sentence(sentence);
    }
    if (match->played == 0)
        return;
    text = TEXT_OVER(sentence);
    record_write(&text, &match->game, match->played);
    if (session->board.over)
        printf("To review: tictactoe review %s\n", sentence);
    else
        printf("To continue: tictactoe play --vs %s %s\n",
               match->versus_computer ? level_name(match->level) : "player", sentence);
}

static Exit run(const Options *options) {
    static Session session;
    static Random random;
    random = (Random){options->seed};
    session_init(&session, CLASSIC, random_as_chance(&random), system_whole_ms());
    Exit status = set_up(&session, options);
    if (status != EXIT_OK)
        return status;

    Workspace workspace;
    workspace_open(&workspace, options->memory_mb);
    bool full_screen = !(options->given & OPTION_PLAIN) && terminal_is_capable();
    (full_screen ? play_full_screen : play_plain)(&session,
                                                  workspace_begin(&workspace, NO_TIME_LIMIT));
    workspace_close(&workspace);
    print_farewell(&session, full_screen);
    return EXIT_OK;
}

const Command PLAY_COMMAND = {
    "play",
    "play a game (the default)",
    "Usage: tictactoe [play] [OPTIONS] [RECORD]\n"
    "\n"
    "Plays a game. RECORD is a game record, or a link from the page, to continue.\n"
    "Against the computer you are X.\n"
    "\n"
    "  --vs WHO       player, random, easy, hard or master (default: random)\n" RULES_HELP
    "  --first x|o    who starts (default: at random)\n"
    "  --names A,B    the names of X and O\n"
    "  --seed N       make the same random choices each time\n"
    "  --plain        one move a line and no escape codes, as in a pipe\n"
    "\n"
    "Examples:\n"
    "  tictactoe play --vs hard --size 15x15\n"
    "  tictactoe play --vs player --names Ann,Joe\n"
    "  tictactoe play --vs master ttt1-3x3-3-x-b2-a1\n",
    RULE_OPTIONS | OPTION_VS | OPTION_NAMES | OPTION_SEED | OPTION_PLAIN,
    run,
};
