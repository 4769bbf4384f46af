// Makes puzzles on request in wasm32, to time them and to compare them with the command's.
#include "coach/puzzle_maker.h"
#include "notation/record_text.h"
#include "notation/squares.h"

#ifdef __wasm__
#define EXPORTED(name) __attribute__((export_name(name)))
#else
#define EXPORTED(name)
#endif

// Returns the length of the puzzle's text: its record, a space, and its solution with commas.
EXPORTED("makePuzzle") int export_make_puzzle(int grade, uint32_t seed);
EXPORTED("makeDailyPuzzle") int export_make_daily_puzzle(Day day);
EXPORTED("textAt") int export_text_at(int index);

static char output[2 * RECORD_BYTES];

static int write_puzzle(PuzzleOrder order) {
    static uint64_t memory[PUZZLE_ENGINE_BYTES / sizeof(uint64_t)];
    Engine engine;
    Puzzle puzzle;
    engine_init(&engine, memory, sizeof memory);
    make_puzzle(&engine, order, &puzzle);
    Text text = TEXT_OVER(output);
    record_write(&text, &puzzle.record, puzzle.record.count);
    for (int i = 0; i < puzzle.solution.count; i++)
        text_format(&text, "%c%s", i > 0 ? ',' : ' ',
                    square_name(&puzzle.record.rules, puzzle.solution.moves[i]).text);
    return (int)text.length;
}

int export_make_puzzle(int grade, uint32_t seed) {
    return write_puzzle((PuzzleOrder){grade, seed});
}

int export_make_daily_puzzle(Day day) {
    return write_puzzle(daily_order(day));
}

int export_text_at(int index) {
    return output[index];
}
