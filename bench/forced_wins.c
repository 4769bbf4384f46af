// Usage: forced_wins MS|hint < bench/forced-wins.tsv
// Solves each position with a fresh engine, within so much processor time or as the page's hint
// does, and counts the proofs. The positions are from Master's games, where Rapfi announces a win
// for the side to move.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "app/jobs/job.h"
#include "notation/record_text.h"
#include "search/solver.h"

static double processor_ms(void *context) {
    (void)context;
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static bool solve_proves(Engine *engine, const Board *board, double ms) {
    engine->budget = budget_of((Clock){processor_ms, NULL}, ms);
    return solve(engine, board).winner == board->turn;
}

static bool hint_proves(Engine *engine, const Board *board) {
    Job job = job_for_advice(board);
    Answer answer;
    job_run(&job, engine, (Clock){0}, &answer);
    Value best = answer.advice.values[answer.advice.best];
    return best.outlook == WINS && best.proven;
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
        bool won = strcmp(arguments[1], "hint") == 0
                       ? hint_proves(&engine, &board)
                       : solve_proves(&engine, &board, strtod(arguments[1], NULL));
        double ms = processor_ms(NULL) - began;
        printf("%d\t%s\t%.0f ms\t%.0f nodes\n", ++positions, won ? "proved" : "not proved", ms,
               (double)engine.budget.nodes);
        proved += won;
        total_ms += ms;
    }
    printf("%d of %d proved, in %.0f ms\n", proved, positions, total_ms);
    return 0;
}
