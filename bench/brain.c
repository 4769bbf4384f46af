#include "brain.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/numbers.h"
#include "system/clock.h"

// A program may be this late, so that a busy machine does not end a match.
enum { START_MS = 10000, GRACE_MS = 2000 };

// Some programs drop a command that comes at once after their reply.
enum { PAUSE_MS = 5 };

// A program clears its memory once it is told how much it has. That must not cost it its first
// move.
enum { MEMORY_BYTES = 100000000, SETTLING_MS = 500 };

enum { LINE_BYTES = 100 };

// A line ends at CR or LF. What does not fit is dropped.
static bool read_line(Brain *brain, char line[LINE_BYTES], double deadline_ms) {
    for (int length = 0;;) {
        char byte;
        int left_ms = (int)(deadline_ms - system_now_ms());
        bool late = left_ms <= 0 || poll(&(struct pollfd){brain->replies, POLLIN}, 1, left_ms) <= 0;
        if (late || read(brain->replies, &byte, 1) != 1) {
            snprintf(brain->fault, sizeof brain->fault, "%s",
                     late ? "gave no answer in time" : "ended without an answer");
            return false;
        }
        if (byte == '\r' || byte == '\n') {
            line[length] = '\0';
            return true;
        }
        if (length < LINE_BYTES - 1)
            line[length++] = byte;
    }
}

static bool begins(const char *line, const char *word) {
    return strncmp(line, word, strlen(word)) == 0;
}

// Sends the commands, and reads a line. Callers pass over any that is not their answer,
// since some programs put no MESSAGE before their remarks.
static bool read_reply(Brain *brain, char line[LINE_BYTES], double deadline_ms) {
    fflush(brain->commands);
    if (!read_line(brain, line, deadline_ms))
        return false;
    if (!begins(line, "ERROR") && !begins(line, "UNKNOWN"))
        return true;
    snprintf(brain->fault, sizeof brain->fault, "answered: %s", line);
    return false;
}

bool brain_start(Brain *brain, const char *path, const Rules *rules, int time_ms) {
    int down[2], up[2];
    *brain = (Brain){.time_ms = time_ms, .fault = "could not be started"};
    signal(SIGPIPE, SIG_IGN);
    if (access(path, X_OK) != 0 || pipe(down) != 0 || pipe(up) != 0)
        return false;
    // No other program may hold these open.
    fcntl(down[1], F_SETFD, FD_CLOEXEC);
    fcntl(up[0], F_SETFD, FD_CLOEXEC);
    pid_t process = fork();
    if (process < 0)
        return false;
    if (process == 0) {
        dup2(down[0], STDIN_FILENO);
        dup2(up[1], STDOUT_FILENO);
        execl(path, path, (char *)NULL);
        _exit(127);
    }
    close(down[0]);
    close(up[1]);
    brain->process = process;
    brain->commands = fdopen(down[1], "w");
    brain->replies = up[0];
    if (rules->width == rules->height)
        fprintf(brain->commands, "START %d\r\n", rules->width);
    else
        fprintf(brain->commands, "RECTSTART %d,%d\r\n", rules->width, rules->height);
    char line[LINE_BYTES] = "";
    for (double deadline_ms = system_now_ms() + START_MS; !begins(line, "OK");)
        if (!read_reply(brain, line, deadline_ms))
            return false;
    fprintf(brain->commands, "INFO timeout_turn %d\r\nINFO max_memory %d\r\nINFO rule 0\r\n",
            time_ms, MEMORY_BYTES);
    fflush(brain->commands);
    poll(NULL, 0, SETTLING_MS);
    return true;
}

void brain_pause(void) {
    poll(NULL, 0, PAUSE_MS);
}

// A move is a line of nothing but "X,Y".
static bool scan_move(const char *line, int *x, int *y) {
    enum { FAR = 9999 };
    line += strspn(line, " ");
    if (!number_scan(&line, FAR, x) || *line++ != ',')
        return false;
    line += strspn(line, " ");
    return number_scan(&line, FAR, y) && !line[strspn(line, " ")];
}

int brain_move(Brain *brain, const Record *game) {
    int width = game->rules.width;
    if (brain->knows_game) {
        int last = game->moves[game->count - 1];
        fprintf(brain->commands, "TURN %d,%d\r\n", last % width, last / width);
    } else {
        fputs("BOARD\r\n", brain->commands);
        for (int i = 0; i < game->count; i++)
            fprintf(brain->commands, "%d,%d,%d\r\n", game->moves[i] % width, game->moves[i] / width,
                    1 + (game->count - i) % 2);
        fputs("DONE\r\n", brain->commands);
        brain->knows_game = true;
    }
    char line[LINE_BYTES] = "";
    int x, y;
    for (double deadline_ms = system_now_ms() + brain->time_ms + GRACE_MS;
         !scan_move(line, &x, &y);)
        if (!read_reply(brain, line, deadline_ms))
            return NO_SQUARE;
    snprintf(brain->fault, sizeof brain->fault, "gave no legal move: %s", line);
    return rules_contain(&game->rules, x, y) ? y * width + x : NO_SQUARE;
}

void brain_stop(Brain *brain) {
    if (!brain->process)
        return;
    fputs("END\r\n", brain->commands);
    fclose(brain->commands);
    char line[LINE_BYTES];
    for (double deadline_ms = system_now_ms() + GRACE_MS; read_line(brain, line, deadline_ms);)
        continue;
    close(brain->replies);
    kill(brain->process, SIGKILL);
    waitpid(brain->process, NULL, 0);
    brain->process = 0;
}
