// Runs the library's deepest searches in a thread with just the stack that the header asks for, and
// prints how many bytes of it they used.
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../include/tictactoe.h"

enum { PAINT = 0xa5, PAGE_BYTES = 1 << 16 };

static char game_memory[TTT_GAME_BYTES], engine_memory[64 << 20];

static void require(ttt_error error) {
    if (error) {
        fprintf(stderr, "%s\n", ttt_error_text(error));
        exit(1);
    }
}

static void ask_everything(ttt_engine *engine, const ttt_game *game, int time_ms) {
    ttt_move_value values[TTT_LIST_CAPACITY];
    ttt_result result;
    int squares[TTT_LIST_CAPACITY], count;
    require(ttt_solve(engine, game, time_ms, &result, squares));
    require(ttt_solve_moves(engine, game, time_ms, values, TTT_LIST_CAPACITY, &count));
    require(
        ttt_solve_continuation(engine, game, time_ms, &result, squares, TTT_LIST_CAPACITY, &count));
    require(ttt_choose_move(engine, game, TTT_MASTER, time_ms, 1, squares));
}

// A search is deepest where the game can last longest.
static void *search(void *time_ms) {
    static const char *const games[] = {
        "ttt1-15x15-5-x",         "ttt1-15x15-5-x-h8-h9-i9-g7-i7-i8-j8-g9",
        "ttt1-15x15-4-x",         "ttt1-15x15-6-x",
        "ttt1-15x15-8-x",         "ttt1-15x15-5-misere-x",
        "ttt1-15x15-15-misere-x", "ttt1-8x8-5-x",
        "ttt1-8x8-8-misere-x",
    };
    ttt_game *game;
    ttt_engine *engine;
    require(ttt_game_init(&game, game_memory, sizeof game_memory));
    require(ttt_engine_init(&engine, engine_memory, sizeof engine_memory));
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        require(ttt_game_set_position(game, games[i], 0, 0));
        ask_everything(engine, game, *(int *)time_ms);
    }
    return NULL;
}

int main(int count, char **arguments) {
    // As much again lies below the stack, so that an overrun is measured and harms nothing.
    static _Alignas(PAGE_BYTES) unsigned char memory[2 * TTT_STACK_BYTES];
    memset(memory, PAINT, sizeof memory);
    int time_ms = count > 1 ? (int)strtol(arguments[1], NULL, 10) : 0;
    pthread_attr_t attributes;
    pthread_t thread;
    if (pthread_attr_init(&attributes) ||
        pthread_attr_setstack(&attributes, memory + TTT_STACK_BYTES, TTT_STACK_BYTES) ||
        pthread_create(&thread, &attributes, search, &time_ms) || pthread_join(thread, NULL))
        return 1;
    size_t untouched = 0;
    while (memory[untouched] == PAINT)
        untouched++;
    printf("%zu\n", sizeof memory - untouched);
    return untouched < TTT_STACK_BYTES;
}
