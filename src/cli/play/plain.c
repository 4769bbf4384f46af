// One move a line, with no escape codes: for pipes, scripts and screen readers.
#include <stdio.h>

#include "cli/lines.h"
#include "cli/play/entry.h"
#include "cli/play/modes.h"
#include "cli/printable.h"
#include "cli/report.h"
#include "notation/squares.h"
#include "session/thinking.h"
#include "system/clock.h"
#include "view/scoreboard.h"
#include "view/status.h"

static const char HELP[] =
    "Type a square such as b2, or hint, undo, redo, restart, again, board or quit.";

static void say(void (*write)(Text *, const Session *), const Session *session) {
    char sentence[SENTENCE_BYTES];
    Text text = TEXT_OVER(sentence);
    write(&text, session);
    print_sentence(sentence + (sentence[0] == ' '));
}

static void print_board(const Board *board) {
    const Rules *rules = &board->rules;
    fputs("  ", stdout);
    for (int x = 0; x < rules->width; x++)
        printf(" %c", 'a' + x);
    for (int square = 0; square < rules_squares(rules); square++) {
        if (square % rules->width == 0)
            printf("\n%2d", square / rules->width + 1);
        printf(" %s", board->marks[square] == NO_MARK ? "." : mark_name(board->marks[square]));
    }
    putchar('\n');
}

static void write_ending(Text *text, const Session *session) {
    text_add(text, "Score: ");
    scoreboard_summary(text, session, ", ");
    text_add(text, ". Type again to play again, or quit.");
}

static void think(Session *session, Engine *engine) {
    Job job;
    Answer answer;
    if (!session_job(session, &job))
        return;
    flush_output();
    job_run(&job, engine, system_clock(), &answer);
    session_answer(session, &answer);
}

// The computer needs no pause to be noticed here, so the session's time is simply moved on.
static void show_turn(Session *session, Engine *engine) {
    if (session_awaits_computer(session)) {
        think(session, engine);
        session_advance(session, session->now_ms + COMPUTER_PAUSE_MS);
        say(status_last_move, session);
    }
    print_board(&session->board);
    say(status_headline, session);
    if (session->board.over)
        say(write_ending, session);
}

void play_plain(Session *session, Engine *engine) {
    puts(HELP);
    if (session_awaits_person(session))
        say(status_prompt, session);
    show_turn(session, engine);
    for (InputLine line = {0}; flush_output(), read_line(&line);) {
        char cause[MESSAGE_BYTES];
        Text problem = TEXT_OVER(cause);
        int placed = session->placed;
        if (line.too_long)
            text_format(&problem, "That line is longer than %d bytes.", MAX_LINE_BYTES);
        switch (line.too_long ? ENTRY_REFUSED : entry_perform(session, line.text, &problem)) {
        case ENTRY_QUIT:
            return;
        case ENTRY_REFUSED:
            fprintf(stderr, "%s\n", cause);
            break;
        case ENTRY_HELP:
            puts(HELP);
            break;
        case ENTRY_HINT:
            think(session, engine);
            say(status_lesson, session);
            break;
        default:
            if (session->placed != placed)
                say(status_last_move, session);
            show_turn(session, engine);
        }
    }
}
