#include "search/transpositions.h"

#include "base/numbers.h"

static size_t words_in_use(const TranspositionTable *table) {
    return table->buckets * BUCKET_ENTRIES * table->entry_words;
}

void transpositions_reset(TranspositionTable *table, int payload_words) {
    table->entry_words = 1 + (size_t)payload_words;
    table->buckets = (size_t)1 << TAG_SPARE_BITS;
    table->used = 0;
    table->borrower = NULL;
    __builtin_memset(table->words, 0, words_in_use(table) * sizeof(uint64_t));
}

void transpositions_require(TranspositionTable *table, int payload_words) {
    if (table->entry_words < 1 + (size_t)payload_words)
        transpositions_reset(table, payload_words);
}

bool transpositions_lend(TranspositionTable *table, const void *borrower) {
    bool kept = table->borrower == borrower;
    table->borrower = borrower;
    table->entry_words = 0;
    return kept;
}

// Splits each bucket by the key's next bit. Entries stay packed at the front of their bucket.
static void grow(TranspositionTable *table) {
    size_t half = words_in_use(table), size = table->entry_words;
    __builtin_memset(table->words + half, 0, half * sizeof(uint64_t));
    for (uint64_t *bucket = table->words; bucket < table->words + half;
         bucket += BUCKET_ENTRIES * size) {
        uint64_t *low = bucket, *high = bucket + half;
        for (uint64_t *entry = bucket; entry < bucket + BUCKET_ENTRIES * size && *entry;
             entry += size) {
            uint64_t **end = *entry & table->buckets ? &high : &low;
            if (*end != entry) {
                for (size_t i = 0; i < size; i++)
                    (*end)[i] = entry[i];
                *entry = 0;
            }
            *end += size;
        }
    }
    table->buckets *= 2;
}

static int effort_of(uint64_t tag) {
    return (int)(tag >> TAG_NOTE_BITS) & TAG_MAX_EFFORT;
}

uint64_t *transpositions_store(TranspositionTable *table, uint64_t key, int note, int effort) {
    if (table->used > table->buckets * BUCKET_ENTRIES / 2 &&
        2 * words_in_use(table) <= table->capacity)
        grow(table);
    uint64_t *entry = transpositions_bucket(table, key), *chosen = entry;
    for (int way = 0; way < BUCKET_ENTRIES; way++, entry += table->entry_words) {
        if (!*entry || (*entry ^ key) >> TAG_SPARE_BITS == 0) {
            chosen = entry;
            break;
        }
        if (effort_of(*entry) < effort_of(*chosen))
            chosen = entry;
    }
    table->used += !*chosen;
    effort = lesser(effort, TAG_MAX_EFFORT);
    *chosen = key >> TAG_SPARE_BITS << TAG_SPARE_BITS | (uint64_t)(effort << TAG_NOTE_BITS | note);
    return chosen + 1;
}
