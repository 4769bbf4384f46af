// A libFuzzer target, built once for each parser with CHECK naming its check.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "support/reopen.h"
#include "support/reread.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *input = malloc(size + 1);
    if (!input)
        return 0;
    memcpy(input, data, size);
    input[size] = '\0';
    CHECK(input);
    free(input);
    return 0;
}
