// Several threads on one position.
#ifndef TTT_CLI_THREADS_TOGETHER_H
#define TTT_CLI_THREADS_TOGETHER_H

#include "cli/findings.h"

// As `investigate`. The findings are those of the thread that finishes first, with the nodes of
// all. Each thread takes so many megabytes, and so does what they share.
void investigate_together(int threads, int megabytes, double duration_ms, const Board *board,
                          Findings *findings);

#endif
