#include "translator/inflate.h"

#include "base/numbers.h"
#include "translator/input.h"
#include "translator/refuse.h"

enum { STORED, FIXED_CODES, OWN_CODES };
enum { LONGEST_CODE = 15, END_OF_BLOCK = 256, LITERAL_SYMBOLS = 288, DISTANCE_SYMBOLS = 32 };

// A canonical Huffman code.
typedef struct {
    int count_of_length[LONGEST_CODE + 1];
    int symbols[LITERAL_SYMBOLS]; // in the order of their codes
} Code;

typedef struct {
    int spare_bits; // what is left of the last byte, under a leading 1
    uint8_t *output;
    int length, capacity;
    Code literals, distances;
} Stream;

static int read_bit(Stream *stream) {
    int bits = stream->spare_bits > 1 ? stream->spare_bits : read_byte() | 0x100;
    stream->spare_bits = bits >> 1;
    return bits & 1;
}

static int read_bits(Stream *stream, int count) {
    int value = 0;
    for (int place = 0; place < count; place++)
        value |= read_bit(stream) << place;
    return value;
}

static void build_code(Code *code, const uint8_t *lengths, int count) {
    int placed = 0;
    for (int length = 1; length <= LONGEST_CODE; length++) {
        int before = placed;
        for (int symbol = 0; symbol < count; symbol++)
            if (lengths[symbol] == length)
                code->symbols[placed++] = symbol;
        code->count_of_length[length] = placed - before;
    }
}

static int read_symbol(Stream *stream, const Code *code) {
    int shorter = 0, rank = 0;
    for (int length = 1; length <= LONGEST_CODE; length++) {
        int count = code->count_of_length[length];
        rank = rank * 2 + read_bit(stream);
        if (rank < count)
            return code->symbols[shorter + rank];
        rank -= count;
        shorter += count;
    }
    refuse("a code that stands for nothing, at output byte", stream->length);
}

static void use_fixed_codes(Stream *stream) {
    uint8_t lengths[LITERAL_SYMBOLS];
    for (int symbol = 0; symbol < LITERAL_SYMBOLS; symbol++)
        lengths[symbol] = symbol < 144 ? 8 : symbol < 256 ? 9 : symbol < 280 ? 7 : 8;
    build_code(&stream->literals, lengths, LITERAL_SYMBOLS);
    for (int symbol = 0; symbol < DISTANCE_SYMBOLS; symbol++)
        lengths[symbol] = 5;
    build_code(&stream->distances, lengths, DISTANCE_SYMBOLS);
}

// The lengths of a block's two codes are themselves written in a code, with runs.
static void read_own_codes(Stream *stream) {
    enum { REPEAT_LAST = 16, FEW_ZEROS, MANY_ZEROS, LONGEST_RUN = 138 };
    static const uint8_t ORDER[] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                    11, 4,  12, 3, 13, 2, 14, 1, 15};
    uint8_t lengths[LITERAL_SYMBOLS + DISTANCE_SYMBOLS + LONGEST_RUN] = {0};
    int literals = 257 + read_bits(stream, 5);
    int distances = 1 + read_bits(stream, 5);
    int listed = 4 + read_bits(stream, 4);
    for (int i = 0; i < listed; i++)
        lengths[ORDER[i]] = (uint8_t)read_bits(stream, 3);
    Code code;
    build_code(&code, lengths, COUNT_OF(ORDER));

    for (int filled = 0, length = 0; filled < literals + distances;) {
        int symbol = read_symbol(stream, &code);
        int run = symbol == REPEAT_LAST  ? 3 + read_bits(stream, 2)
                  : symbol == FEW_ZEROS  ? 3 + read_bits(stream, 3)
                  : symbol == MANY_ZEROS ? 11 + read_bits(stream, 7)
                                         : 1;
        if (symbol != REPEAT_LAST)
            length = symbol < REPEAT_LAST ? symbol : 0;
        while (run-- > 0)
            lengths[filled++] = (uint8_t)length;
    }
    build_code(&stream->literals, lengths, literals);
    build_code(&stream->distances, lengths + literals, distances);
}

// Lengths and distances come in groups of symbols, and each group has one more extra bit.
static int read_amount(Stream *stream, int symbol, int group) {
    if (symbol < group)
        return symbol;
    int extra_bits = symbol / group - 1;
    return ((group + symbol % group) << extra_bits) + read_bits(stream, extra_bits);
}

static void put(Stream *stream, int byte) {
    if (stream->length == stream->capacity)
        refuse("too many bytes of output", stream->length + 1);
    stream->output[stream->length++] = (uint8_t)byte;
}

static void inflate_symbols(Stream *stream) {
    enum { FIRST_MATCH = 257, LONGEST_MATCH = 285 };
    for (int symbol; (symbol = read_symbol(stream, &stream->literals)) != END_OF_BLOCK;) {
        if (symbol < END_OF_BLOCK) {
            put(stream, symbol);
            continue;
        }
        int length =
            symbol == LONGEST_MATCH ? 258 : 3 + read_amount(stream, symbol - FIRST_MATCH, 4);
        int distance = 1 + read_amount(stream, read_symbol(stream, &stream->distances), 2);
        if (distance > stream->length)
            refuse("a match from before the start, at output byte", stream->length);
        while (length-- > 0)
            put(stream, stream->output[stream->length - distance]);
    }
}

static void inflate_block(Stream *stream) {
    int kind = read_bits(stream, 2);
    if (kind == STORED) {
        stream->spare_bits = 0;
        for (int length = read_word() & 0xffff; length > 0; length--)
            put(stream, read_byte());
        return;
    }
    if (kind == FIXED_CODES)
        use_fixed_codes(stream);
    else if (kind == OWN_CODES)
        read_own_codes(stream);
    else
        refuse("an unknown kind of deflated block", kind);
    inflate_symbols(stream);
}

int inflate_input(uint8_t *output, int capacity) {
    enum { HEADER_BYTES = 2 };
    Stream stream = {.capacity = capacity};
    stream.output = output;
    read_bytes(HEADER_BYTES);
    for (bool is_last = false; !is_last;) {
        is_last = read_bit(&stream);
        inflate_block(&stream);
    }
    return stream.length;
}
