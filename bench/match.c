// Plays two opponents against each other. Each opening is played twice, once from either side.
#include <stdlib.h>

#include "base/numbers.h"
#include "brain.h"
#include "notation/rules_check.h"
#include "notation/squares.h"
#include "search/levels.h"
#include "system/clock.h"
#include "words/words.h"

static const char USAGE[] =
    "Usage: match FIRST SECOND WxH GAMES MS [SEED]\n"
    "FIRST and SECOND are each random, easy, hard, master, or the path of a Gomocup program.\n";

typedef struct {
    const char *name;
    Level level; // LEVELS for another program
    Brain brain;
    int wins, moves;
    double total_ms, longest_ms;
} Player;

typedef struct {
    Engine engine;
    Random random;
    int time_ms;
} Arena;

// On large boards, four marks scattered near the middle: too few to decide the game.
static Record random_opening(const Rules *rules, Random *random) {
    Record game = {.rules = *rules};
    Board board;
    board_init(&board, rules, MARK_X);
    while (lesser(rules->width, rules->height) >= 7 && game.count < 4) {
        int x = rules->width / 2 - 3 + random_below(random, 7),
            y = rules->height / 2 - 3 + random_below(random, 7);
        if (board_place(&board, y * rules->width + x))
            game.moves[game.count++] = (uint8_t)board.last;
    }
    return game;
}

static int ask(Arena *arena, Player *player, const Record *game, const Board *board) {
    double began = system_now_ms();
    arena->engine.budget = budget_of(system_clock(), arena->time_ms);
    int move = player->level == LEVELS
                   ? brain_move(&player->brain, game)
                   : level_move(&arena->engine, board, player->level, &arena->random);
    double took = system_now_ms() - began;
    player->moves++;
    player->total_ms += took;
    player->longest_ms = took > player->longest_ms ? took : player->longest_ms;
    return move;
}

static void fail(const Player *player, const char *what) {
    fprintf(stderr, "match: %s %s\n", player->name, what);
    exit(1);
}

// A fault ends the match, so that none is ever counted as a win.
static void play_game(Arena *arena, Record game, Player *by_mark[2]) {
    for (int i = 0; i < 2; i++)
        if (by_mark[i]->level == LEVELS &&
            !brain_start(&by_mark[i]->brain, by_mark[i]->name, &game.rules, arena->time_ms))
            fail(by_mark[i], "is neither a level nor a program that starts a game");
    Board board;
    record_board(&game, game.count, &board);
    while (!board.over) {
        Player *mover = by_mark[board.turn];
        if (!board_place(&board, ask(arena, mover, &game, &board)))
            fail(mover, "gave no legal move");
        game.moves[game.count++] = (uint8_t)board.last;
    }
    if (board.winner != NO_MARK)
        by_mark[board.winner]->wins++;
    for (int i = 0; i < 2; i++)
        if (by_mark[i]->level == LEVELS)
            brain_stop(&by_mark[i]->brain);
}

static bool read_number(const char *text, int *number) {
    return number_scan(&text, 1000000000, number) && !*text;
}

int main(int count, char **arguments) {
    Rules rules = {0};
    Arena arena;
    int games = 0, seed = 1;
    Message problem = NO_MESSAGE;
    const char *size = count == 6 || count == 7 ? arguments[3] : "";
    bool usable = size_scan(&size, &rules) && read_number(arguments[4], &games) && games > 0 &&
                  read_number(arguments[5], &arena.time_ms) &&
                  (count == 6 || read_number(arguments[6], &seed));
    rules.line = rules_default_line(rules.width, rules.height);
    if (!usable || !rules_check(&rules, &problem)) {
        char cause[128];
        Text text = TEXT_OVER(cause);
        words_add(&text, problem);
        fprintf(stderr, "%s%s\n", USAGE, cause);
        return 2;
    }
    static uint64_t memory[ENGINE_USUAL_BYTES / sizeof(uint64_t)];
    engine_init(&arena.engine, memory, sizeof memory);
    Random openings = {(uint64_t)seed};
    arena.random = (Random){random_next(&openings)};
    Player players[2] = {{.name = arguments[1], .level = level_named(arguments[1])},
                         {.name = arguments[2], .level = level_named(arguments[2])}};

    Record opening;
    for (int i = 0; i < games; i++) {
        if (i % 2 == 0)
            opening = random_opening(&rules, &openings);
        play_game(&arena, opening, (Player *[]){&players[i % 2], &players[1 - i % 2]});
    }
    int draws = games - players[0].wins - players[1].wins;
    printf("%s v %s on %dx%d: %d won, %d drawn, %d lost, %.1f%% of the points;", players[0].name,
           players[1].name, rules.width, rules.height, players[0].wins, draws, players[1].wins,
           (100.0 * players[0].wins + 50.0 * draws) / games);
    printf(" ms a move, mean/longest: %.0f/%.0f v %.0f/%.0f\n",
           players[0].total_ms / greater(players[0].moves, 1), players[0].longest_ms,
           players[1].total_ms / greater(players[1].moves, 1), players[1].longest_ms);
    return 0;
}
