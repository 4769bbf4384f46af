// Plays two opponents against each other. Each opening is played twice, once from either side.
#include <stdlib.h>

#include "base/numbers.h"
#include "brain.h"
#include "notation/rules_check.h"
#include "notation/squares.h"
#include "openings.h"
#include "scripted.h"
#include "search/levels.h"
#include "system/clock.h"
#include "words/words.h"

static const char USAGE[] =
    "Usage: match FIRST SECOND WxH GAMES MS[,MS] [SEED [OPENINGS]]\n"
    "FIRST and SECOND are each a level, a scripted player (child, beginner, casual or careful),\n"
    "or the path of a Gomocup program. A second MS is for SECOND. OPENINGS is a file with a\n"
    "record on each line.\n";

enum { MAX_OPENINGS = 1000, MAX_NUMBER = 1000000000 };

typedef struct {
    const char *name;
    Level level; // NO_LEVEL for any other player
    const Scripted *scripted;
    bool is_program;
    int time_ms;
    Brain brain;
    int wins, wins_as_o, moves;
    double total_ms, longest_ms;
} Player;

typedef struct {
    Engine engine;
    Random random;
    Player players[2];
} Arena;

static Player player_named(const char *name, int time_ms) {
    Level level = level_named(name);
    const Scripted *scripted = scripted_named(name);
    return (Player){name, level, scripted, level == NO_LEVEL && !scripted, time_ms};
}

static int choose(Arena *arena, Player *player, const Record *game, const Board *board) {
    if (player->is_program)
        return brain_move(&player->brain, game);
    if (player->scripted)
        return player->scripted->move(board, &arena->random);
    return level_move(&arena->engine, board, player->level, &arena->random);
}

static int ask(Arena *arena, Player *player, const Record *game, const Board *board) {
    if (player->is_program)
        brain_pause();
    double began = system_now_ms();
    arena->engine.budget = budget_of(system_clock(), player->time_ms);
    int move = choose(arena, player, game, board);
    double took = system_now_ms() - began;
    player->moves++;
    player->total_ms += took;
    player->longest_ms = took > player->longest_ms ? took : player->longest_ms;
    return move;
}

static void stop_programs(Arena *arena) {
    for (int i = 0; i < 2; i++)
        brain_stop(&arena->players[i].brain);
}

// A fault ends the match, so that none is ever counted as a win.
static void fail(Arena *arena, const Player *player) {
    fprintf(stderr, "match: %s %s\n", player->name,
            player->is_program ? player->brain.fault : "gave no legal move");
    stop_programs(arena);
    exit(1);
}

static void play_game(Arena *arena, Record game, Player *by_mark[2]) {
    for (int i = 0; i < 2; i++)
        if (by_mark[i]->is_program &&
            !brain_start(&by_mark[i]->brain, by_mark[i]->name, &game.rules, by_mark[i]->time_ms))
            fail(arena, by_mark[i]);
    Board board;
    record_board(&game, game.count, &board);
    while (!board.over) {
        Player *mover = by_mark[board.turn];
        if (!board_place(&board, ask(arena, mover, &game, &board)))
            fail(arena, mover);
        record_add(&game, board.last);
    }
    if (board.winner != NO_MARK) {
        by_mark[board.winner]->wins++;
        by_mark[board.winner]->wins_as_o += board.winner == MARK_O;
    }
    stop_programs(arena);
}

static bool read_times(const char *text, int times[2]) {
    if (!number_scan(&text, MAX_NUMBER, &times[0]))
        return false;
    times[1] = times[0];
    return !*text || (*text == ',' && number_parse(text + 1, MAX_NUMBER, &times[1]));
}

// Returns how many, or 0 after printing why the file is of no use.
static int read_openings_for(const Rules *rules, const char *path, Record openings[MAX_OPENINGS]) {
    int count = read_openings(path, openings, MAX_OPENINGS);
    for (int i = 0; i < count; i++)
        if (openings[i].rules.width != rules->width || openings[i].rules.height != rules->height) {
            fprintf(stderr, "%s: opening %d is for another board.\n", path, i + 1);
            return 0;
        }
    return count;
}

int main(int count, char **arguments) {
    Rules rules = {0};
    Arena arena;
    int games = 0, seed = 1, times[2];
    Message problem = NO_MESSAGE;
    const char *size = count >= 6 && count <= 8 ? arguments[3] : "";
    bool usable = size_scan(&size, &rules) && number_parse(arguments[4], MAX_NUMBER, &games) &&
                  games > 0 && read_times(arguments[5], times) &&
                  (count == 6 || number_parse(arguments[6], MAX_NUMBER, &seed));
    rules.line = rules_default_line(rules.width, rules.height);
    if (!usable || !rules_check(&rules, &problem)) {
        char cause[128];
        Text text = TEXT_OVER(cause);
        words_add(&text, problem);
        fprintf(stderr, "%s%s\n", USAGE, cause);
        return 2;
    }
    static Record listed[MAX_OPENINGS];
    int listed_count = count == 8 ? read_openings_for(&rules, arguments[7], listed) : 0;
    if (count == 8 && listed_count == 0)
        return 2;
    static uint64_t memory[ENGINE_USUAL_BYTES / sizeof(uint64_t)];
    engine_init(&arena.engine, memory, sizeof memory);
    Random openings = {(uint64_t)seed};
    arena.random = (Random){random_next(&openings)};
    Player *players = arena.players;
    for (int i = 0; i < 2; i++)
        players[i] = player_named(arguments[1 + i], times[i]);

    Record opening;
    for (int i = 0; i < games; i++) {
        if (i % 2 == 0)
            opening =
                listed_count ? listed[i / 2 % listed_count] : random_opening(&rules, &openings);
        play_game(&arena, opening, (Player *[]){&players[i % 2], &players[1 - i % 2]});
    }
    int draws = games - players[0].wins - players[1].wins;
    printf("%s v %s on %dx%d: %d won, %d drawn, %d lost, %.1f%% of the points;", players[0].name,
           players[1].name, rules.width, rules.height, players[0].wins, draws, players[1].wins,
           (100.0 * players[0].wins + 50.0 * draws) / games);
    printf(" as O, %d won and %d lost;", players[0].wins_as_o,
           players[1].wins - players[1].wins_as_o);
    printf(" ms a move, mean/longest: %.0f/%.0f v %.0f/%.0f\n",
           players[0].total_ms / greater(players[0].moves, 1), players[0].longest_ms,
           players[1].total_ms / greater(players[1].moves, 1), players[1].longest_ms);
    return 0;
}
