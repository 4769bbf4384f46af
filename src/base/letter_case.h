// Letter case, in the Latin, Greek, Cyrillic and Armenian alphabets.
#ifndef TTT_BASE_LETTER_CASE_H
#define TTT_BASE_LETTER_CASE_H

// The same code point for a capital and its small letter. Any other is returned as it is.
int fold_case(int code);

#endif
