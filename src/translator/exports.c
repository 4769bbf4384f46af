#include "translator/exports.h"

#include "base/numbers.h"
#include "translator/inflate.h"
#include "translator/input.h"
#include "translator/refuse.h"
#include "translator/script.h"
#include "translator/sections.h"

static uint8_t input[1 << 21];
static uint8_t output[1 << 23];

uint8_t *export_input(int length) {
    if (length > COUNT_OF(input))
        refuse("too many bytes of input", length);
    input_open(input, length);
    return input;
}

int export_inflate(void) {
    return inflate_input(output, COUNT_OF(output));
}

int export_translate(void) {
    script_open(output, COUNT_OF(output));
    translate_sections();
    return script_length();
}

uint8_t *export_output(void) {
    return output;
}
