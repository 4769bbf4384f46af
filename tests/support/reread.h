// The property that the mutation test and the fuzzer ask of the reader.
#ifndef TTT_TESTS_REREAD_H
#define TTT_TESTS_REREAD_H

#include <stdbool.h>

// Returns whether the input was accepted. Aborts unless a refusal has a message that is spelled out
// in full, and an accepted game is legal and comes back unchanged from its record and its link.
// That must hold with either variant's board set too, but the answer is for 3 x 3.
bool reread_pasted(const char *input);

#endif
