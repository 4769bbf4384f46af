#include "cli/play/terminal.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "base/numbers.h"

// The alternate screen, a hidden cursor and no wrapping; and their undoing.
static const char ENTER[] = "\033[?1049h\033[?25l\033[?7l",
                  LEAVE[] = "\033[0m\033[?7h\033[?25h\033[?1049l";

static const int HANDLED[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};

// A lone Escape differs from an arrow key only by the silence after it.
enum { ESCAPE = 27, CONTROL_D = 4, SEQUENCE_MS = 50 };

static struct termios original;
static bool entered;
static sigset_t usual_mask;
static struct sigaction usual_actions[COUNT_OF(HANDLED)];
static volatile sig_atomic_t ending_signal, suspending, redrawing;

static bool asks_for_redrawing(int number) {
    return number == SIGCONT || number == SIGWINCH;
}

static void note_signal(int number) {
    if (number == SIGTSTP)
        suspending = 1;
    else if (asks_for_redrawing(number))
        redrawing = 1;
    else
        ending_signal = number;
}

bool terminal_is_capable(void) {
    const char *kind = getenv("TERM");
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && kind && *kind &&
           strcmp(kind, "dumb") != 0;
}

static void take_over(void) {
    if (!entered)
        tcgetattr(STDIN_FILENO, &original);
    struct termios raw = original;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    if (!entered)
        fputs(ENTER, stdout);
    entered = true;
}

static void give_back(void) {
    if (!entered)
        return;
    entered = false;
    fputs(LEAVE, stdout);
    fflush(stdout);
    tcsetattr(STDIN_FILENO, TCSANOW, &original);
}

// Signals arrive only during a wait, so none can fall between a check and the wait after it.
void terminal_enter(void) {
    sigset_t blocked;
    sigemptyset(&blocked);
    for (int i = 0; i < COUNT_OF(HANDLED); i++) {
        sigaddset(&blocked, HANDLED[i]);
        sigaction(HANDLED[i], NULL, &usual_actions[i]);
        // What the shell ignores, as after trap '' QUIT, must not end or stop the game.
        if (usual_actions[i].sa_handler != SIG_IGN || asks_for_redrawing(HANDLED[i]))
            sigaction(HANDLED[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
    }
    take_over();
    sigprocmask(SIG_BLOCK, &blocked, &usual_mask);
    static bool registered;
    if (!registered)
        registered = atexit(give_back) == 0;
}

void terminal_leave(void) {
    give_back();
    for (int i = 0; i < COUNT_OF(HANDLED); i++)
        sigaction(HANDLED[i], &usual_actions[i], NULL);
    sigprocmask(SIG_SETMASK, &usual_mask, NULL);
}

// Lets the signal do what it would have done, so that the shell sees the true cause.
static void obey_signals(void) {
    if (ending_signal) {
        terminal_leave();
        raise(ending_signal);
    }
    if (!suspending)
        return;
    suspending = 0;
    terminal_leave();
    raise(SIGTSTP);
    terminal_enter();
    redrawing = 1;
}

static int read_byte(int timeout_ms) {
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    struct timespec timeout = {timeout_ms / 1000, timeout_ms % 1000 * 1000000L};
    if (pselect(STDIN_FILENO + 1, &input, NULL, NULL, timeout_ms < 0 ? NULL : &timeout,
                &usual_mask) <= 0)
        return NO_KEY;
    unsigned char byte;
    return read(STDIN_FILENO, &byte, 1) == 1 && byte != CONTROL_D ? byte : KEY_CLOSED;
}

static int read_sequence(void) {
    int byte = read_byte(SEQUENCE_MS), parameter = 0;
    if (byte != '[' && byte != 'O')
        return KEY_ESCAPE;
    while ((byte = read_byte(SEQUENCE_MS)) >= '0' && byte <= '?')
        parameter = parameter ? '?' : byte;
    if (byte >= 'A' && byte <= 'D')
        return KEY_UP + byte - 'A';
    if (byte == 'H' || (byte == '~' && (parameter == '1' || parameter == '7')))
        return KEY_HOME;
    return byte == 'F' || (byte == '~' && (parameter == '4' || parameter == '8')) ? KEY_END
                                                                                  : NO_KEY;
}

int terminal_read_key(int timeout_ms, bool *disturbed) {
    int key = ending_signal || suspending || redrawing ? NO_KEY : read_byte(timeout_ms);
    if (key == ESCAPE)
        key = read_sequence();
    obey_signals();
    *disturbed = redrawing;
    // After a stop that could not be caught, the shell may have put its own settings back.
    if (redrawing)
        take_over();
    redrawing = 0;
    return key;
}

void terminal_size(int *columns, int *rows) {
    struct winsize size;
    bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0;
    *columns = known ? size.ws_col : 80;
    *rows = known ? size.ws_row : 24;
}
