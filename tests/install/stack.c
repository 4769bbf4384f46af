// Usage: stack MS GAME...
// Runs each kind of search on each game, in a thread with just the stack that the header asks for,
// and prints how many bytes of it they used.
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
    // The others run the same searches, under a few frames of their own.
    time_ms /= 10;
    require(ttt_solve_moves(engine, game, time_ms, values, TTT_LIST_CAPACITY, &count));
    require(
        ttt_solve_continuation(engine, game, time_ms, &result, squares, TTT_LIST_CAPACITY, &count));
    require(ttt_choose_move(engine, game, TTT_MASTER, time_ms, 1, squares));
}

static void *search(void *context) {
    char **arguments = context;
    int time_ms = (int)strtol(*arguments, NULL, 10);
    ttt_game *game;
    ttt_engine *engine;
    require(ttt_game_init(&game, game_memory, sizeof game_memory));
    require(ttt_engine_init(&engine, engine_memory, sizeof engine_memory));
    while (*++arguments) {
        require(ttt_game_set_position(game, *arguments, 0, 0));
        ask_everything(engine, game, time_ms);
    }
    return NULL;
}

int main(int count, char **arguments) {
    // As much again lies below the stack, so that an overrun is measured and harms nothing.
    static _Alignas(PAGE_BYTES) unsigned char memory[2 * TTT_STACK_BYTES];
    memset(memory, PAINT, sizeof memory);
    pthread_attr_t attributes;
    pthread_t thread;
    if (count < 3 || pthread_attr_init(&attributes) ||
        pthread_attr_setstack(&attributes, memory + TTT_STACK_BYTES, TTT_STACK_BYTES) ||
        pthread_create(&thread, &attributes, search, arguments + 1) || pthread_join(thread, NULL))
        return 1;
    size_t untouched = 0;
    while (memory[untouched] == PAINT)
        untouched++;
    printf("%zu\n", sizeof memory - untouched);
    return untouched < TTT_STACK_BYTES;
}
