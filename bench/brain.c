#include "brain.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "notation/squares.h"

// The next line that is an answer and not a remark.
static bool read_reply(Brain *brain, char *line, int size) {
    fflush(brain->commands);
    while (fgets(line, size, brain->replies))
        if (strncmp(line, "MESSAGE", 7) != 0 && strncmp(line, "DEBUG", 5) != 0 &&
            strspn(line, "\r\n") == 0)
            return true;
    return false;
}

bool brain_start(Brain *brain, const char *path, const Rules *rules, int time_ms) {
    int down[2], up[2];
    signal(SIGPIPE, SIG_IGN);
    if (pipe(down) != 0 || pipe(up) != 0)
        return false;
    pid_t process = fork();
    if (process < 0)
        return false;
    if (process == 0) {
        dup2(down[0], STDIN_FILENO);
        dup2(up[1], STDOUT_FILENO);
        close(down[1]);
        close(up[0]);
        execl(path, path, (char *)NULL);
        _exit(127);
    }
    close(down[0]);
    close(up[1]);
    *brain = (Brain){process, fdopen(down[1], "w"), fdopen(up[0], "r"), false};
    if (rules->width == rules->height)
        fprintf(brain->commands, "START %d\r\n", rules->width);
    else
        fprintf(brain->commands, "RECTSTART %d,%d\r\n", rules->width, rules->height);
    char line[1024];
    if (!read_reply(brain, line, sizeof line) || strncmp(line, "OK", 2) != 0)
        return false;
    fprintf(brain->commands, "INFO timeout_turn %d\r\nINFO max_memory 350000000\r\nINFO rule 0\r\n",
            time_ms);
    return true;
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
    char line[1024];
    const char *at = line;
    int x, y;
    bool answered = read_reply(brain, line, sizeof line) && number_scan(&at, MAX_SIDE, &x) &&
                    *at++ == ',' && number_scan(&at, MAX_SIDE, &y);
    return answered && rules_contain(&game->rules, x, y) ? y * width + x : NO_SQUARE;
}

void brain_stop(Brain *brain) {
    fputs("END\r\n", brain->commands);
    fclose(brain->commands);
    fclose(brain->replies);
    waitpid(brain->process, NULL, 0);
}
