// Scripted players, and Hard, each meet Rival from a first visit. Prints a table of
// docs/measurements.md. Usage: rival [VISITS]
#include <stdio.h>

#include "rules/ultimate.h"
#include "scripted.h"
#include "store/rival.h"

enum { FINDING_GAMES = 6, FOLLOWING_GAMES = 40, MOST_VISITS = 1000 };

static Engine engine;
static Store store;

// The player has X, and is Hard unless it is scripted. Returns its half points.
static int play_rival(const Scripted *player, const Rules *rules, Random *random) {
    Level level = rival_state(&store, rules).level;
    Game game = {.id = (GameId)store.games.count + 1,
                 .record = {.rules = *rules, .first = (Mark)random_below(random, 2)},
                 .seats[MARK_O] = {COMPUTER, level, .is_rival = true},
                 .changed = store_stamp(&store, 0)};
    Board board;
    for (game_board(&game, &board); !board.over; game_add_move(&game, board.last)) {
        engine.budget = budget_of_work(USUAL_MOVE_MS, (Clock){0}, NO_TIME_LIMIT);
        board_place(&board, board.turn == MARK_X && player
                                ? player->move(&board, random)
                                : level_move(&engine, &board,
                                             board.turn == MARK_X ? LEVEL_HARD : level, random));
    }
    rival_note_result(&store, &game);
    store_merge_game(&store, &game, FROM_HERE);
    return board.winner == MARK_X ? 2 : board.winner == NO_MARK;
}

static void print_row(const char *title, const Rules *rules, const Scripted *player, int visits) {
    int lowest = LEVEL_MASTER, highest = 0, worst = 2 * FOLLOWING_GAMES, best = 0, sum = 0,
        levels = 0;
    for (int visit = 0; visit < visits; visit++) {
        Random random = {scramble((uint64_t)visit)};
        store_init(&store);
        for (int game = 0; game < FINDING_GAMES; game++)
            play_rival(player, rules, &random);
        lowest = lesser(lowest, rival_state(&store, rules).level);
        highest = greater(highest, rival_state(&store, rules).level);
        int half_points = 0;
        for (int game = 0; game < FOLLOWING_GAMES; game++) {
            levels += rival_state(&store, rules).level;
            half_points += play_rival(player, rules, &random);
        }
        worst = lesser(worst, half_points);
        best = greater(best, half_points);
        sum += half_points;
    }
    double percent = 50.0 / FOLLOWING_GAMES;
    printf("| %s | %s | %d to %d | %.1f | %.0f%% (%.0f to %.0f) |\n", title,
           player ? player->name : "Hard", lowest, highest,
           (double)levels / visits / FOLLOWING_GAMES, percent * sum / visits, percent * worst,
           percent * best);
    fflush(stdout);
}

int main(int count, char **arguments) {
    int visits = 5;
    if (count > 2 || (count == 2 && !number_parse(arguments[1], MOST_VISITS, &visits)) ||
        visits == 0) {
        fputs("Usage: rival [VISITS]\n", stderr);
        return 2;
    }
    static uint64_t memory[ENGINE_USUAL_BYTES / sizeof(uint64_t)];
    engine_init(&engine, memory, sizeof memory);
    puts("| Game | Player | Rival after six games | Mean in the next forty | Points in those |\n"
         "| --- | --- | --- | --- | --- |");
    for (int i = 0; i <= SCRIPTED_PLAYERS; i++)
        print_row("15 × 15", &(Rules){15, 15, 5}, i < SCRIPTED_PLAYERS ? &SCRIPTED[i] : NULL,
                  visits);
    for (int i = 0; i <= SCRIPTED_PLAYERS; i++)
        print_row("Ultimate", &ULTIMATE_RULES, i < SCRIPTED_PLAYERS ? &SCRIPTED[i] : NULL, visits);
    return 0;
}
