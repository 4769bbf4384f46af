// Usage: forced_wins MS < bench/forced-wins.tsv
// Solves each position with a fresh engine, within so much processor time, and counts the proofs.
// The positions are from Master's games, where Rapfi announces a win for the side to move.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "notation/record_text.h"
#include "search/solver.h"

static double processor_ms(void *context) {
    (void)context;
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

int main(int count, char **arguments) {
    static uint64_t memory[ENGINE_USUAL_BYTES / sizeof(uint64_t)];
    if (count != 2)
        return 2;
    int positions = 0, proved = 0;
    double total_ms = 0;
    for (char text[2048]; scanf("%2047s%*[^\n]", text) == 1;) {
        Record record;
        Message problem;
        if (!record_parse(text, &record, &problem))
            continue;
        Board board;
        record_board(&record, record.count, &board);
        Engine engine;
        engine_init(&engine, memory, sizeof memory);
        double began = processor_ms(NULL);
        engine.budget = budget_of((Clock){processor_ms, NULL}, strtod(arguments[1], NULL));
        bool won = solve(&engine, &board).winner == board.turn;
        double ms = processor_ms(NULL) - began;
        printf("%d\t%s\t%.0f ms\t%.0f nodes\n", ++positions, won ? "proved" : "not proved", ms,
               (double)engine.budget.nodes);
        proved += won;
        total_ms += ms;
    }
    printf("%d of %d proved, in %.0f ms\n", proved, positions, total_ms);
    return 0;
}
