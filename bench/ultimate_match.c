// Plays Ultimate between levels, or programs that speak CodinGame's protocol, and judges by the
// rules here. Each opening is played twice, once from either side.
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/numbers.h"
#include "rules/ultimate.h"
#include "search/levels.h"
#include "system/clock.h"

static const char USAGE[] =
    "Usage: ultimate_match FIRST SECOND GAMES MS [SEED]\n"
    "FIRST and SECOND are each a level, or the path of a CodinGame program.\n"
    "MS is for the levels; a program keeps its own time. The first four moves are random: a\n"
    "program is offered just that move, and must play it.\n";

enum { OPENING_MOVES = 4, SIDE = 9, PATIENCE_SECONDS = 10, MOST_NUMBER = 1000000000 };

extern char **environ; // NOLINT(readability-redundant-declaration): only some headers have it

typedef struct {
    char *name;
    Level level; // NO_LEVEL for a program
    pid_t process;
    FILE *input, *output;
    int wins, moves;
    double total_ms;
} Entrant;

typedef struct {
    Engine engine;
    Random random;
    int time_ms;
    Entrant entrants[2];
} Contest;

static void dismiss(Entrant *entrant) {
    if (!entrant->process)
        return;
    kill(entrant->process, SIGKILL);
    waitpid(entrant->process, NULL, 0);
    fclose(entrant->input);
    fclose(entrant->output);
    entrant->process = 0;
}

// A fault ends the match, so that none is ever counted as a win.
static void abandon(Contest *contest, const Entrant *culprit, const char *fault) {
    fprintf(stderr, "ultimate_match: %s %s\n", culprit->name, fault);
    dismiss(&contest->entrants[0]);
    dismiss(&contest->entrants[1]);
    exit(1);
}

static bool launch(Entrant *entrant) {
    int input[2], output[2];
    if (pipe(input) != 0 || pipe(output) != 0)
        return false;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output[1], STDOUT_FILENO);
    posix_spawn_file_actions_addclose(&actions, input[1]);
    pid_t process;
    int error = posix_spawn(&process, entrant->name, &actions, NULL,
                            (char *[]){entrant->name, NULL}, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(input[0]);
    close(output[1]);
    entrant->input = fdopen(input[1], "w");
    entrant->output = fdopen(output[0], "r");
    entrant->process = error ? 0 : process;
    return !error;
}

// Sends the last move and the moves on offer, each as a row and a column. NO_SQUARE unless the
// answer is one of them, and in time.
static int consult(Entrant *entrant, int last, const int offers[], int count) {
    fprintf(entrant->input, "%d %d\n%d\n", last == NO_SQUARE ? -1 : last / SIDE,
            last == NO_SQUARE ? -1 : last % SIDE, count);
    for (int i = 0; i < count; i++)
        fprintf(entrant->input, "%d %d\n", offers[i] / SIDE, offers[i] % SIDE);
    fflush(entrant->input);
    char line[256];
    alarm(PATIENCE_SECONDS);
    const char *answer = fgets(line, sizeof line, entrant->output);
    alarm(0);
    int row, column;
    if (!answer || !number_scan(&answer, SIDE, &row) || *answer++ != ' ' ||
        !number_scan(&answer, SIDE, &column))
        return NO_SQUARE;
    for (int i = 0; i < count; i++)
        if (offers[i] / SIDE == row && offers[i] % SIDE == column)
            return offers[i];
    return NO_SQUARE;
}

static int opening_move(Entrant *mover, const Board *board, Random *opening) {
    int move = random_move(board, random_as_chance(opening));
    return mover->process ? consult(mover, board->last, &move, 1) : move;
}

static int timed_move(Contest *contest, Entrant *mover, const Board *board) {
    int legal[MAX_SQUARES], count = board_legal_moves(board, legal);
    mover->moves++;
    mover->total_ms -= system_now_ms();
    contest->engine.budget = budget_of(system_clock(), contest->time_ms);
    int move = mover->process ? consult(mover, board->last, legal, count)
                              : level_move(&contest->engine, board, mover->level, &contest->random);
    mover->total_ms += system_now_ms();
    return move;
}

// `x` is the entrant who has X, and moves first.
static void play_game(Contest *contest, Random opening, int x) {
    Entrant *entrants = contest->entrants;
    for (int i = 0; i < 2; i++)
        if (entrants[i].level == NO_LEVEL && !launch(&entrants[i]))
            abandon(contest, &entrants[i], "could not be started");
    Board board;
    board_init(&board, &ULTIMATE_RULES, MARK_X);
    for (int played = 0; !board.over; played++) {
        Entrant *mover = &entrants[x ^ board.turn];
        if (!board_place(&board, played < OPENING_MOVES ? opening_move(mover, &board, &opening)
                                                        : timed_move(contest, mover, &board)))
            abandon(contest, mover, "did not answer in time with a move that was offered");
    }
    if (board.winner != NO_MARK)
        entrants[x ^ board.winner].wins++;
    dismiss(&entrants[0]);
    dismiss(&entrants[1]);
}

static void interrupt_reading(int signal_number) {
    (void)signal_number;
}

int main(int count, char **arguments) {
    enum { GAMES, TIME_MS, SEED, FIRST_NUMBER = 3 };
    int numbers[] = {[SEED] = 1};
    bool usable = count == 5 || count == 6;
    for (int i = FIRST_NUMBER; usable && i < count; i++)
        usable = number_parse(arguments[i], MOST_NUMBER, &numbers[i - FIRST_NUMBER]);
    int games = numbers[GAMES];
    if (!usable || games == 0) {
        fputs(USAGE, stderr);
        return 2;
    }
    signal(SIGPIPE, SIG_IGN);
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = interrupt_reading}, NULL);

    static uint64_t memory[ENGINE_USUAL_BYTES / sizeof(uint64_t)];
    Random seeds = {(uint64_t)numbers[SEED]}, opening = {0};
    Contest contest = {.random = {random_next(&seeds)}, .time_ms = numbers[TIME_MS]};
    engine_init(&contest.engine, memory, sizeof memory);
    Entrant *first = &contest.entrants[0], *second = &contest.entrants[1];
    *first = (Entrant){arguments[1], level_named(arguments[1])};
    *second = (Entrant){arguments[2], level_named(arguments[2])};
    for (int game = 0; game < games; game++) {
        if (game % 2 == 0)
            opening.state = random_next(&seeds);
        play_game(&contest, opening, game % 2);
    }
    printf("%s v %s: %d won, %d drawn, %d lost, %.1f%% of the points; ms a move: %.0f v %.0f\n",
           first->name, second->name, first->wins, games - first->wins - second->wins, second->wins,
           50 + 50.0 * (first->wins - second->wins) / games, first->total_ms / first->moves,
           second->total_ms / second->moves);
    return 0;
}
