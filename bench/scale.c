// Measures the scale of strengths, and prints the tables of docs/measurements.md.
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/numbers.h"
#include "rules/ultimate.h"
#include "rules/vanishing.h"
#include "scripted.h"
#include "search/levels.h"

static const char USAGE[] =
    "Usage: scale line|ultimate|small [GAMES [SECONDS [FROM [TO]]]]\n"
    "Plays GAMES (200) in each match, for the strengths FROM (1) TO (20). A match that has taken\n"
    "SECONDS of processor time ends early, and its count of games is then printed too.\n";

// Small boards have close steps and quick games, so they get this many times the games.
enum { SMALL_BOARD_ROUNDS = 5 };

// A level, unless it is scripted.
typedef struct {
    Level level;
    const Scripted *scripted;
} Player;

typedef struct {
    int games;
    double seconds;
} Length;

typedef struct {
    const char *title;
    Rules rules;
} Column;

static const Column FIVE_IN_A_ROW = {"15 × 15", {15, 15, 5}};
static const Column NINE_BOARDS = {"Ultimate", {9, 9, 3, false, &ULTIMATE}};

static const Column SMALL[] = {
    {"3 × 3", {3, 3, 3}},
    {"5 × 5", {5, 5, 4}},
    {"7 × 7", {7, 7, 5}},
    {"3 × 3 misère", {3, 3, 3, true}},
    {"4 × 4 misère", {4, 4, 4, true}},
    {"Vanishing", {3, 3, 3, false, &VANISHING}},
};

// Master has its time as work, so that every run plays the same games.
static int move_of(Player player, Engine *engine, const Board *board, Random *random) {
    if (player.scripted)
        return player.scripted->move(board, random);
    engine->budget = budget_of_work(USUAL_MOVE_MS, (Clock){0}, NO_TIME_LIMIT);
    return level_move(engine, board, player.level, random);
}

// The first player has X. The games begin on the empty board, as a person's do, and the sides take
// turns to start.
static int half_points_in(int game, Engine *engine, const Rules *rules, const Player players[2]) {
    Random random = {scramble((uint64_t)game)};
    Board board;
    board_init(&board, rules, (Mark)(game % 2));
    engine_forget(engine);
    while (!board.over)
        board_place(&board, move_of(players[board.turn], engine, &board, &random));
    return board.winner == MARK_X ? 2 : board.winner == NO_MARK;
}

// Prints the level's share of the points. Its opponents take turns, two games each.
static void print_match(Engine *engine, const Rules *rules, Level level, const Player opponents[],
                        int count, Length length) {
    clock_t began = clock();
    int games = 0, half_points = 0;
    do
        for (int i = 0; i < 2 * count; i++)
            half_points +=
                half_points_in(games++, engine, rules, (Player[]){{level}, opponents[i / 2]});
    while (games < length.games && (double)(clock() - began) < length.seconds * CLOCKS_PER_SEC);
    printf(" %.0f%%", 50.0 * half_points / games);
    if (games < length.games)
        printf(" (%d)", games);
    fputs(" |", stdout);
    fflush(stdout);
}

static void end_heading(int columns) {
    fputs("\n| --- |", stdout);
    while (columns-- > 0)
        fputs(" --- |", stdout);
    putchar('\n');
}

static void begin_row(Level level) {
    printf("| %d", level);
    if (level_has_name(level))
        printf(", %s", level_name(level));
    fputs(" |", stdout);
}

static void print_large(Engine *engine, const Column *column, Level from, Level to, Length length) {
    printf("| %s | v the one below |", column->title);
    for (int i = 0; i < SCRIPTED_PLAYERS; i++)
        printf(" v %s |", SCRIPTED[i].name);
    end_heading(1 + SCRIPTED_PLAYERS);
    for (Level level = from; level <= to; level++) {
        begin_row(level);
        print_match(engine, &column->rules, level, &(Player){level - 1}, 1, length);
        // Above Hard the scripted players get nothing.
        for (int i = 0; i < SCRIPTED_PLAYERS; i++)
            if (level <= LEVEL_HARD)
                print_match(engine, &column->rules, level, &(Player){.scripted = &SCRIPTED[i]}, 1,
                            length);
            else
                fputs(" |", stdout);
        putchar('\n');
    }
}

// Good players draw with each other here, so each strength meets the same mixed field instead.
// The field sets few traps, so a last column has Master, who sets them all.
static void print_small(Engine *engine, Level from, Level to, Length length) {
    Player field[SCRIPTED_PLAYERS + 1] = {{LEVEL_HARD}};
    for (int i = 0; i < SCRIPTED_PLAYERS; i++)
        field[1 + i].scripted = &SCRIPTED[i];
    fputs("| v the field |", stdout);
    for (int i = 0; i < COUNT_OF(SMALL); i++)
        printf(" %s |", SMALL[i].title);
    printf(" %s, v Master |", SMALL[0].title);
    end_heading(COUNT_OF(SMALL) + 1);
    length.games *= SMALL_BOARD_ROUNDS;
    for (Level level = from; level <= to; level++) {
        begin_row(level);
        for (int i = 0; i < COUNT_OF(SMALL); i++)
            print_match(engine, &SMALL[i].rules, level, field, COUNT_OF(field), length);
        print_match(engine, &SMALL[0].rules, level, &(Player){LEVEL_MASTER}, 1, length);
        putchar('\n');
    }
}

static int refuse(void) {
    fputs(USAGE, stderr);
    return 2;
}

int main(int count, char **arguments) {
    enum { GAMES, SECONDS, FROM, TO, SETTINGS, MOST = 1000000 };
    int settings[SETTINGS] = {200, MOST, LEVEL_WEAKEST, LEVEL_MASTER};
    bool usable = count >= 2 && count <= 2 + SETTINGS;
    for (int i = 0; usable && i < count - 2; i++)
        usable = number_parse(arguments[2 + i], i < FROM ? MOST : LEVEL_MASTER, &settings[i]) &&
                 settings[i] > 0;
    if (!usable || settings[FROM] > settings[TO])
        return refuse();
    static uint64_t memory[ENGINE_USUAL_BYTES / sizeof(uint64_t)];
    Engine engine;
    engine_init(&engine, memory, sizeof memory);
    Length length = {settings[GAMES], settings[SECONDS]};
    if (strcmp(arguments[1], "line") == 0)
        print_large(&engine, &FIVE_IN_A_ROW, settings[FROM], settings[TO], length);
    else if (strcmp(arguments[1], "ultimate") == 0)
        print_large(&engine, &NINE_BOARDS, settings[FROM], settings[TO], length);
    else if (strcmp(arguments[1], "small") == 0)
        print_small(&engine, settings[FROM], settings[TO], length);
    else
        return refuse();
    return 0;
}
