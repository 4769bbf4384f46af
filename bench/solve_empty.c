// Solves empty boards on request. Built natively and for wasm32, to compare the two.
#include "search/solver.h"

#ifdef __wasm__
__attribute__((export_name("solveEmpty")))
#endif
int solve_empty(int width, int height, int line, int misere);

// Returns the nodes.
int solve_empty(int width, int height, int line, int misere) {
    _Alignas(64) static uint64_t memory[ENGINE_USUAL_BYTES / sizeof(uint64_t)];
    Engine engine;
    Board board;
    engine_init(&engine, memory, sizeof memory);
    board_init(&board, &(Rules){width, height, line, misere}, MARK_X);
    solve(&engine, &board);
    return (int)engine.budget.nodes;
}

#ifndef __wasm__
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// Usage: solve_empty WIDTH HEIGHT LINE MISERE. Prints the nodes and milliseconds of a second run,
// whose memory is already mapped.
int main(int count, char **arguments) {
    if (count != 5)
        return 2;
    int numbers[4];
    for (int i = 0; i < 4; i++)
        numbers[i] = (int)strtol(arguments[i + 1], NULL, 10);
    solve_empty(numbers[0], numbers[1], numbers[2], numbers[3]);
    clock_t began = clock();
    int nodes = solve_empty(numbers[0], numbers[1], numbers[2], numbers[3]);
    printf("%d %.3f\n", nodes, (double)(clock() - began) * 1000 / CLOCKS_PER_SEC);
    return 0;
}
#endif
