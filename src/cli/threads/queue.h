// Several threads on a batch, each on a position of its own. The answers keep their order.
#ifndef TTT_CLI_THREADS_QUEUE_H
#define TTT_CLI_THREADS_QUEUE_H

#include "cli/findings.h"
#include "cli/positions.h"

typedef struct {
    void (*find)(const Question *question, Findings *findings);
    void (*print)(const Question *question, const Findings *findings); // by one thread at a time
} Steps;

Exit answer_in_order(const Options *options, Steps steps);

#endif
