// Runs the lookahead on an opening of 15 x 15. Built natively and for wasm32, to compare the two.
#include "base/numbers.h"
#include "search/methods.h"

#ifdef __wasm__
__attribute__((export_name("lookAhead")))
#endif
int look_ahead_for(int work_ms);

// Returns the worth.
int look_ahead_for(int work_ms) {
    static const int MOVES[] = {112, 98, 138, 158, 127, 97};
    _Alignas(64) static uint64_t memory[ENGINE_USUAL_BYTES / sizeof(uint64_t)];
    Engine engine;
    Board board;
    Ranking choices;
    engine_init(&engine, memory, sizeof memory);
    board_init(&board, &(Rules){15, 15, 5}, MARK_X);
    for (int i = 0; i < COUNT_OF(MOVES); i++)
        board_place(&board, MOVES[i]);
    rank_squares(&board, NULL, 0, &choices);
    engine.budget = budget_of_work(work_ms, (Clock){0}, NO_TIME_LIMIT);
    return estimate_move(&engine, &board, &choices).worth;
}

#ifndef __wasm__
#include <stdio.h>

#include "system/clock.h"

// Usage: look_ahead MS. Prints the worth and milliseconds of a second run, whose memory is already
// mapped.
int main(int count, char **arguments) {
    int work_ms;
    if (count != 2 || !number_parse(arguments[1], 1000000, &work_ms))
        return 2;
    look_ahead_for(work_ms);
    double began = system_now_ms();
    int worth = look_ahead_for(work_ms);
    printf("%d %.3f\n", worth, system_now_ms() - began);
    return 0;
}
#endif
