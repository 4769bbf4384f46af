// Usage: lessons GAMES
// Finds the lessons of seeded losses by the scripted players, on 15 x 15 and in Ultimate. All work
// is counted, so every run prints the same, except for the times.
#include <stdio.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "coach/lesson.h"
#include "notation/record_text.h"
#include "rules/ultimate.h"
#include "scripted.h"
#include "search/levels.h"
#include "system/clock.h"

enum { MASTER_WORK_MS = 20, SHORT_PLIES = 15 };

static Engine *fresh_engine(void) {
    static uint64_t memory[ENGINE_USUAL_BYTES / sizeof(uint64_t)];
    static Engine engine;
    engine_init(&engine, memory, sizeof memory);
    engine.budget = budget_of_work(MASTER_WORK_MS, (Clock){0}, NO_TIME_LIMIT);
    return &engine;
}

// The seed chooses the player, their side, and Master or Hard. Returns whether the player lost.
static bool play_game(int seed, Record *game) {
    Random random = {scramble((uint64_t)seed)};
    const Scripted *player = &SCRIPTED[seed % SCRIPTED_PLAYERS];
    Mark computer = (Mark)(seed / SCRIPTED_PLAYERS % 2);
    Level level = seed / SCRIPTED_PLAYERS / 2 % 2 ? LEVEL_HARD : LEVEL_MASTER;
    Board board;
    for (record_board(game, 0, &board); !board.over; record_board(game, game->count, &board))
        record_add(game, board.turn == computer ? level_move(fresh_engine(), &board, level, &random)
                                                : player->move(&board, &random));
    return board.winner == computer;
}

static void measure(Rules rules, int games) {
    int lessons = 0, short_lines = 0, delays = 0;
    double total_ms = 0, most_ms = 0;
    for (int seed = 0, losses = 0; losses < games; seed++) {
        Record game = {.rules = rules};
        if (!play_game(seed, &game))
            continue;
        losses++;
        Lesson lesson;
        double began = system_now_ms();
        find_lesson(fresh_engine(), &game, &lesson);
        double took = system_now_ms() - began;
        total_ms += took;
        most_ms = took > most_ms ? took : most_ms;
        char record[RECORD_BYTES];
        Text text = TEXT_OVER(record);
        record_write(&text, &game, game.count);
        if (!lesson.idea) {
            printf("no lesson\t%s\n", record);
            continue;
        }
        int plies = lesson.line.count - !lesson_is_missed_win(&lesson);
        printf("move %d, %s, %d plies\t%s\n", lesson.index + 1, lesson.idea->name, plies, record);
        lessons++;
        short_lines += plies <= SHORT_PLIES;
        delays += lesson.remedy == BETTER_DELAYS || lesson.remedy == BETTER_SEEMS_TO_DELAY;
    }
    printf("%d losses, %d lessons, %d within %d plies, %d where the better move is proved to lose "
           "too; mean %.0f ms, most %.0f ms\n",
           games, lessons, short_lines, SHORT_PLIES, delays, total_ms / games, most_ms);
}

int main(int count, char **arguments) {
    if (count != 2)
        return 2;
    int games = (int)strtol(arguments[1], NULL, 10);
    measure((Rules){15, 15, 5}, games);
    measure((Rules){9, 9, 3, .variant = &ULTIMATE}, games);
    return 0;
}
