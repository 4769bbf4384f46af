// The transposition table. It starts small and doubles within its memory as it fills, so that a
// quick search neither clears nor touches the rest.
//
// An entry is a tag and a few words of payload. The tag leaves out the key's low bits, which the
// bucket's index gives, so all 64 bits are compared:
//
//   63                 10 9      7 6      0
//   |     key's bits     | effort |  note  |
#ifndef TTT_SEARCH_TABLE_H
#define TTT_SEARCH_TABLE_H

#include <stddef.h>
#include <stdint.h>

enum { TABLE_WAYS = 4, TABLE_NOTE_BITS = 7, TABLE_SPARE_BITS = 10, TABLE_MAX_EFFORT = 7 };

typedef struct {
    uint64_t *words;
    size_t capacity; // in words
    size_t buckets, used;
    size_t entry_words; // 0 until the table is first reset
} Table;

// Empties the table, and gives each entry this many words of payload.
void table_reset(Table *table, int payload_words);

// Returns the entry's payload to be filled. Entries of less `effort`, from 1, are evicted first.
uint64_t *table_store(Table *table, uint64_t key, int note, int effort);

static inline uint64_t *table_bucket(const Table *table, uint64_t key) {
    return table->words + (size_t)(key & (table->buckets - 1)) * TABLE_WAYS * table->entry_words;
}

// The payload stored for this key, or NULL.
static inline const uint64_t *table_find(const Table *table, uint64_t key, int *note) {
    const uint64_t *entry = table_bucket(table, key);
    for (int way = 0; way < TABLE_WAYS && *entry; way++, entry += table->entry_words)
        if ((*entry ^ key) >> TABLE_SPARE_BITS == 0) {
            *note = (int)(*entry & ((1 << TABLE_NOTE_BITS) - 1));
            return entry + 1;
        }
    return NULL;
}

#endif
