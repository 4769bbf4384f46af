#include "cli/play/entry.h"

#include <stdio.h>
#include <string.h>

#include "app/actions.h"
#include "base/numbers.h"
#include "base/unicode.h"
#include "cli/report.h"
#include "notation/squares.h"
#include "play/game/game.h"
#include "view/news.h"

// Each word stands for an action of the app, or for something that only the terminal does.
static const struct {
    const char *spellings[3];
    const char *action;
    Entry entry;
    const char *refusal; // where the action does not apply; NULL if the phase is the cause
} WORDS[] = {
    {{"quit", "q", "exit"}, "tick", ENTRY_QUIT},
    {{"board", "b"}, "tick", ENTRY_BOARD},
    {{"help"}, "tick", ENTRY_HELP},
    {{"hint", "h", "?"}, "hint", ENTRY_HINT},
    {{"undo", "u"}, "undo", ENTRY_DONE, "There is no move to undo."},
    {{"redo"}, "redo", ENTRY_DONE, "There is no move to redo."},
    {{"again", "p", "playagain"},
     "play-again",
     ENTRY_DONE,
     "This game is not over: restart abandons it."},
    {{"restart", "r"}, "start", ENTRY_DONE},
};

static const char *why_not_now(const App *app, const char *usual_cause) {
    if (!holds_games(shown_play(app)))
        return "In a puzzle, a wrong move is taken back for you.";
    if (usual_cause)
        return usual_cause;
    return game_is_in(shown_play(app), ENDED) ? "The game is over: play again, undo or quit."
                                              : "Wait for the computer's move.";
}

static Entry refused(const App *app, Text *problem, const char *usual_cause) {
    text_add(problem, why_not_now(app, usual_cause));
    return ENTRY_REFUSED;
}

static Entry play_square(App *app, const char *word, Text *problem) {
    const Play *play = shown_play(app);
    const Rules *rules = &play->board.rules;
    int square = square_parse(rules, word);
    if (!play_board_of_choice(play, &(Board){0}))
        return refused(app, problem, NULL);
    if (square == NO_SQUARE) {
        text_format(problem, "That is not a square on this board: type a1 to %s%s.",
                    square_name(rules, rules_squares(rules) - 1).text,
                    square_of_digit(rules, 1) != NO_SQUARE ? ", or 1 to 9" : "");
        return ENTRY_REFUSED;
    }
    char number[8];
    Text text = TEXT_OVER(number);
    text_format(&text, "%d", square);
    app_perform(app, "place", number);
    if (play->news.kind != MOVE_REFUSED)
        return ENTRY_DONE;
    write_news(problem, play);
    return ENTRY_REFUSED;
}

Entry entry_perform(App *app, const char *typed, Text *problem) {
    char word[MAX_LINE_BYTES + 1];
    Text text = TEXT_OVER(word);
    for (int code; (code = unicode_next(&typed));)
        if (!unicode_is_space(code))
            unicode_add(&text, ascii_lower(code));

    for (int i = 0; i < COUNT_OF(WORDS); i++)
        for (int j = 0; j < COUNT_OF(WORDS[i].spellings) && WORDS[i].spellings[j]; j++)
            if (strcmp(word, WORDS[i].spellings[j]) == 0)
                return app_perform(app, WORDS[i].action, "") == PERFORMED
                           ? WORDS[i].entry
                           : refused(app, problem, WORDS[i].refusal);
    return play_square(app, word, problem);
}

Entry entry_perform_line(App *app, const InputLine *line) {
    char cause[MESSAGE_BYTES];
    Text problem = TEXT_OVER(cause);
    if (line->too_long)
        text_format(&problem, "That line is longer than %d bytes.", MAX_LINE_BYTES);
    Entry entry = line->too_long ? ENTRY_REFUSED : entry_perform(app, line->text, &problem);
    if (entry == ENTRY_REFUSED)
        fprintf(stderr, "%s\n", cause);
    return entry;
}
