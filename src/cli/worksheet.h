// Puzzles as they are printed, for paper or for a program.
#ifndef TTT_CLI_WORKSHEET_H
#define TTT_CLI_WORKSHEET_H

#include "coach/puzzle.h"

// The task, the rules and the board. `number` counts from 1.
void print_puzzle(const Puzzle *puzzle, int number);

void print_solution(const Puzzle *puzzle, int number);

void print_puzzle_json(const Puzzle *puzzle);

#endif
