#include "cli/spelling.h"

#include <string.h>

#include "base/numbers.h"
#include "base/unicode.h"

enum { MAX_LETTERS = 16 };

int spelling_slips(const char *typed, const char *word) {
    size_t rows = strlen(typed), columns = strlen(word);
    if (rows > MAX_LETTERS || columns > MAX_LETTERS)
        return MAX_SLIPS + 1;
    // The distance between the first `i` letters of `typed` and the first `j` of `word`.
    int slips[MAX_LETTERS + 1][MAX_LETTERS + 1];
    for (size_t i = 0; i <= rows; i++)
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = (int)(i + j);
                continue;
            }
            int letter = ascii_lower(typed[i - 1]);
            slips[i][j] = lesser(slips[i - 1][j - 1] + (letter != word[j - 1]),
                                 lesser(slips[i - 1][j], slips[i][j - 1]) + 1);
            if (i > 1 && j > 1 && letter == word[j - 2] && ascii_lower(typed[i - 2]) == word[j - 1])
                slips[i][j] = lesser(slips[i][j], slips[i - 2][j - 2] + 1);
        }
    return lesser(slips[rows][columns], MAX_SLIPS + 1);
}
