// The Gomocup protocol, by which tournament managers run a five-in-a-row program, or "brain":
// https://plastovicka.github.io/protocl2en.htm
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/gomocup/brain.h"
#include "cli/input_line.h"

enum { MAX_NUMBER = 9999 };

typedef struct {
    Brain brain;
    InputLine line;
    char *arguments; // the line after its first word
    bool ended;
    bool after_unknown; // the last command was not understood, and may have lines of its own
} Session;

// Puts the answer in `reply`, or returns false with the cause there.
typedef bool (*Handler)(Session *session, Text *reply);

static const char BLANKS[] = " \t";

// Ends the first word, and leaves `rest` after it.
static const char *take_word(char **rest) {
    char *word = *rest + strspn(*rest, BLANKS), *end = word + strcspn(word, BLANKS);
    *rest = *end ? end + 1 : end;
    *end = '\0';
    return word;
}

// Reads as many numbers as `form`, such as "X,Y", has names.
static bool read_numbers(const char *text, const char *form, int numbers[], Text *problem) {
    const char *at = text;
    for (const char *comma = form; comma; numbers++) {
        comma = strchr(comma + 1, ',');
        at += strspn(at, BLANKS);
        bool read = number_scan(&at, MAX_NUMBER, numbers);
        at += strspn(at, BLANKS);
        if (!read || *at++ != (comma ? ',' : '\0')) {
            text_format(problem, "expected %s in whole numbers, from 0 to %d", form, MAX_NUMBER);
            return false;
        }
    }
    return true;
}

static bool check_started(const Session *session, Text *problem) {
    bool started = session->brain.stones.rules.width > 0;
    if (!started)
        text_add(problem, "there is no board: send START first");
    return started;
}

static bool begin_game(Brain *brain, int width, int height, Text *reply) {
    if (!stones_start(&brain->stones, width, height, reply))
        return false;
    limits_begin_game(&brain->limits);
    text_add(reply, "OK");
    return true;
}

// A refused size clears the board, so that play cannot go on at the previous size.
static bool start(Session *session, Text *reply) {
    session->brain.stones = (Stones){0};
    // Some managers give both sides, as in "START 15 15".
    const char *rest = session->arguments + strspn(session->arguments, BLANKS);
    int width, height;
    bool both = number_scan(&rest, MAX_NUMBER, &width) && rest[strspn(rest, BLANKS)];
    return read_numbers(both ? rest + strspn(rest, " \t,") : session->arguments, "SIZE", &height,
                        reply) &&
           begin_game(&session->brain, both ? width : height, height, reply);
}

static bool start_rectangle(Session *session, Text *reply) {
    int size[2];
    session->brain.stones = (Stones){0};
    return read_numbers(session->arguments, "WIDTH,HEIGHT", size, reply) &&
           begin_game(&session->brain, size[0], size[1], reply);
}

static bool restart(Session *session, Text *reply) {
    const Rules *rules = &session->brain.stones.rules;
    return check_started(session, reply) &&
           begin_game(&session->brain, rules->width, rules->height, reply);
}

static bool answer_with_move(Session *session, const Stones *stones, Text *reply) {
    int square;
    if (!brain_move(&session->brain, stones, &square, reply))
        return false;
    text_format(reply, "%d,%d", square % stones->rules.width, square / stones->rules.width);
    return true;
}

static bool begin(Session *session, Text *reply) {
    Stones stones = session->brain.stones;
    return check_started(session, reply) && answer_with_move(session, &stones, reply);
}

static bool turn(Session *session, Text *reply) {
    Stones stones = session->brain.stones;
    int at[2];
    return check_started(session, reply) && read_numbers(session->arguments, "X,Y", at, reply) &&
           stones_set(&stones, at[0], at[1], OPPONENT_STONE, reply) &&
           answer_with_move(session, &stones, reply);
}

static bool add_field(Stones *stones, const char *line, Text *problem) {
    int field[3];
    if (!read_numbers(line, "X,Y,FIELD", field, problem))
        return false;
    if (field[2] == 1 || field[2] == 2)
        return stones_set(stones, field[0], field[1], field[2] == 1 ? OWN_STONE : OPPONENT_STONE,
                          problem);
    text_add(problem, "a field must be 1 or 2");
    return false;
}

// The lines after a fault are read too, so that the command gets one answer.
static bool set_board(Session *session, Text *reply) {
    Stones stones = session->brain.stones;
    bool valid = check_started(session, reply) &&
                 stones_start(&stones, stones.rules.width, stones.rules.height, reply);
    while (read_line(&session->line) && !word_is(session->line.text, "end")) {
        if (word_is(session->line.text, "done"))
            return valid && answer_with_move(session, &stones, reply);
        valid = valid && add_field(&stones, session->line.text, reply);
    }
    session->ended = true;
    return true;
}

static bool take_back(Session *session, Text *reply) {
    int at[2];
    if (!check_started(session, reply) || !read_numbers(session->arguments, "X,Y", at, reply) ||
        !stones_set(&session->brain.stones, at[0], at[1], NO_MARK, reply))
        return false;
    text_add(reply, "OK");
    return true;
}

// The manager reads no answer to this, so a limit that cannot be kept is refused at the next move.
static bool note_info(Session *session, Text *reply) {
    (void)reply;
    const char *key = take_word(&session->arguments);
    limits_note(&session->brain.limits, key, session->arguments);
    return true;
}

static bool about(Session *session, Text *reply) {
    (void)session;
    text_add(reply, "name=\"tictactoe\", version=\"" TTT_VERSION "\"");
    return true;
}

static bool end(Session *session, Text *reply) {
    (void)reply;
    session->ended = true;
    return true;
}

static const struct {
    const char *name;
    Handler handle;
} HANDLERS[] = {
    {"start", start},        {"rectstart", start_rectangle},
    {"restart", restart},    {"begin", begin},
    {"turn", turn},          {"board", set_board},
    {"takeback", take_back}, {"info", note_info},
    {"about", about},        {"end", end},
};

static void obey(Session *session) {
    char answer[MESSAGE_BYTES];
    session->arguments = session->line.text;
    const char *name = take_word(&session->arguments);
    // A block such as SWAP2BOARD's is one command, and has had its answer.
    if (session->after_unknown && (ascii_is_digit(*name) || word_is(name, "done"))) {
        session->after_unknown = ascii_is_digit(*name);
        return;
    }
    session->after_unknown = false;
    for (int i = 0; i < COUNT_OF(HANDLERS); i++) {
        if (!word_is(name, HANDLERS[i].name))
            continue;
        Text reply = TEXT_OVER(answer);
        bool obeyed = HANDLERS[i].handle(session, &reply);
        if (reply.length > 0 && !session->ended)
            printf("%s%s\n", obeyed ? "" : "ERROR ", answer);
        return;
    }
    session->after_unknown = true;
    puts("UNKNOWN no such command");
}

static Exit run(const Options *options) {
    if (options->operand)
        return report(EXIT_USAGE, "gomocup takes no argument: it reads standard input");
    Session session = {.brain = {.random = {scramble(options->seed)},
                                 .most_megabytes = workspace_megabytes(options)}};
    while (!session.ended && read_line(&session.line)) {
        obey(&session);
        flush_output();
    }
    workspace_close(&session.brain.workspace);
    return EXIT_OK;
}

const Command GOMOCUP_COMMAND = {
    "gomocup",
    "play five in a row under a Gomocup tournament manager",
    "Usage: tictactoe gomocup\n"
    "       pbrain-tictactoe\n"
    "\n"
    "Speaks the Gomocup protocol on standard input and output. Master plays freestyle\n"
    "(rule 0) on boards up to 15x15, within the time and memory that it is given.\n"
    "\n"
    "Example:\n"
    "  tictactoe gomocup\n"
    "and then type START 15, TURN 7,7 and END, each on a line.\n",
    0,
    run,
};
