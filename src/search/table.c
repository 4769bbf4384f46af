#include "search/table.h"

#include "base/numbers.h"

static size_t words_in_use(const Table *table) {
    return table->buckets * TABLE_WAYS * table->entry_words;
}

void table_reset(Table *table, int payload_words) {
    table->entry_words = 1 + (size_t)payload_words;
    table->buckets = (size_t)1 << TABLE_SPARE_BITS;
    table->used = 0;
    __builtin_memset(table->words, 0, words_in_use(table) * sizeof(uint64_t));
}

// Splits each bucket by the key's next bit. Entries stay packed at the front of their bucket.
static void grow(Table *table) {
    size_t half = words_in_use(table), size = table->entry_words;
    __builtin_memset(table->words + half, 0, half * sizeof(uint64_t));
    for (uint64_t *bucket = table->words; bucket < table->words + half;
         bucket += TABLE_WAYS * size) {
        uint64_t *low = bucket, *high = bucket + half;
        for (uint64_t *entry = bucket; entry < bucket + TABLE_WAYS * size && *entry;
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
    return (int)(tag >> TABLE_NOTE_BITS) & TABLE_MAX_EFFORT;
}

uint64_t *table_store(Table *table, uint64_t key, int note, int effort) {
    if (table->used > table->buckets * TABLE_WAYS / 2 && 2 * words_in_use(table) <= table->capacity)
        grow(table);
    uint64_t *entry = table_bucket(table, key), *chosen = entry;
    for (int way = 0; way < TABLE_WAYS; way++, entry += table->entry_words) {
        if (!*entry || (*entry ^ key) >> TABLE_SPARE_BITS == 0) {
            chosen = entry;
            break;
        }
        if (effort_of(*entry) < effort_of(*chosen))
            chosen = entry;
    }
    table->used += !*chosen;
    effort = lesser(effort, TABLE_MAX_EFFORT);
    *chosen =
        key >> TABLE_SPARE_BITS << TABLE_SPARE_BITS | (uint64_t)(effort << TABLE_NOTE_BITS | note);
    return chosen + 1;
}
