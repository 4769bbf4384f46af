#include "cli/play/entry.h"

#include <string.h>

#include "base/unicode.h"
#include "cli/lines.h"
#include "notation/squares.h"
#include "session/history.h"
#include "session/thinking.h"

static Entry refused(Text *problem, const char *cause) {
    text_add(problem, cause);
    return ENTRY_REFUSED;
}

static Entry not_your_turn(const Session *session, Text *problem) {
    return refused(problem, session->board.over ? "The game is over: play again, undo or quit."
                                                : "Wait for the computer's move.");
}

static Entry play_square(Session *session, const char *word, Text *problem) {
    const Rules *rules = &session->board.rules;
    int square = square_parse(rules, word);
    if (!session_awaits_person(session))
        return not_your_turn(session, problem);
    if (session_play(session, square))
        return ENTRY_DONE;
    if (square != NO_SQUARE)
        text_format(problem, "%s is taken: choose an empty square.",
                    square_name(rules, square).text);
    else
        text_format(problem, "That is not a square on this board: type a1 to %s%s.",
                    square_name(rules, rules_squares(rules) - 1).text,
                    square_of_digit(rules, 1) != NO_SQUARE ? ", or 1 to 9" : "");
    return ENTRY_REFUSED;
}

static bool is_either(const char *word, const char *name, const char *letter) {
    return strcmp(word, name) == 0 || strcmp(word, letter) == 0;
}

Entry entry_perform(Session *session, const char *typed, Text *problem) {
    char word[MAX_LINE_BYTES + 1];
    Text text = TEXT_OVER(word);
    for (int code; (code = unicode_next(&typed));)
        if (!unicode_is_space(code))
            unicode_add(&text, ascii_lower(code));

    if (is_either(word, "quit", "q") || strcmp(word, "exit") == 0)
        return ENTRY_QUIT;
    if (is_either(word, "board", "b"))
        return ENTRY_BOARD;
    if (strcmp(word, "help") == 0)
        return ENTRY_HELP;
    if (is_either(word, "hint", "h") || strcmp(word, "?") == 0) {
        session_ask_hint(session);
        return session_awaits_person(session) ? ENTRY_HINT : not_your_turn(session, problem);
    }
    if (is_either(word, "undo", "u")) {
        if (!session_can_undo(session))
            return refused(problem, "There is no move to undo.");
        session_undo(session);
    } else if (strcmp(word, "redo") == 0) {
        if (!session_can_redo(session))
            return refused(problem, "There is no move to redo.");
        session_redo(session);
    } else if (is_either(word, "again", "p") || strcmp(word, "playagain") == 0) {
        if (!session->board.over)
            return refused(problem, "This game is not over: restart abandons it.");
        session_start(session);
    } else if (is_either(word, "restart", "r")) {
        session_start(session);
    } else {
        return play_square(session, word, problem);
    }
    return ENTRY_DONE;
}
