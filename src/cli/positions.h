// Feeds a command its positions: the one argument, an empty board, or a batch on standard input.
#ifndef TTT_CLI_POSITIONS_H
#define TTT_CLI_POSITIONS_H

#include "cli/options.h"
#include "cli/workspace.h"

// Deals with one position, or returns false with the cause in `problem`.
typedef bool (*PositionHandler)(void *context, const Board *board, Text *problem);

Exit for_each_position(const Options *options, PositionHandler handle, void *context);

typedef struct {
    const Options *options;
    Workspace *workspace;
    bool batch; // the answer must then be one line
    Board board;
} Question;

// Prints the answer, or returns false with the cause in `problem`.
typedef bool (*Answerer)(const Question *question, Text *problem);

// Answers one after the other, in one workspace.
Exit answer_positions(const Options *options, Answerer answer);

#endif
