// The transposition table: what searches have learned about positions, by hash. It starts small and
// doubles within its memory as it fills, so that a quick search neither clears nor touches the
// rest.
//
// An entry is a tag and a few words of payload. The tag leaves out the key's low bits, which the
// bucket's index gives, so all 64 bits are compared:
//
//   63                 10 9      7 6      0
//   |     key's bits     | effort |  note  |
#ifndef TTT_SEARCH_TRANSPOSITIONS_H
#define TTT_SEARCH_TRANSPOSITIONS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { BUCKET_ENTRIES = 4, TAG_NOTE_BITS = 7, TAG_SPARE_BITS = 10, TAG_MAX_EFFORT = 7 };

typedef struct {
    uint64_t *words;
    size_t capacity; // in words
    size_t buckets, used;
    size_t entry_words; // 0 until the table is first reset
    const void *borrower;
} TranspositionTable;

// Empties the table, and gives each entry this many words of payload.
void transpositions_reset(TranspositionTable *table, int payload_words);

// Resets the table unless its entries have at least this many words of payload.
void transpositions_require(TranspositionTable *table, int payload_words);

// Gives up `words` to a search that lays them out in its own way, until the next reset. Returns
// whether they still hold what that borrower left there.
bool transpositions_lend(TranspositionTable *table, const void *borrower);

// The `effort` of a result that took this many nodes: one more for each factor of four.
static inline int effort_of_nodes(uint64_t nodes) {
    return 1 + (63 - __builtin_clzll(nodes | 1)) / 2;
}

// Returns the entry's payload to be filled. Entries of less `effort`, from 1, are evicted first.
uint64_t *transpositions_store(TranspositionTable *table, uint64_t key, int note, int effort);

static inline uint64_t *transpositions_bucket(const TranspositionTable *table, uint64_t key) {
    return table->words +
           (size_t)(key & (table->buckets - 1)) * BUCKET_ENTRIES * table->entry_words;
}

// The payload stored for this key, or NULL.
static inline const uint64_t *transpositions_find(const TranspositionTable *table, uint64_t key,
                                                  int *note) {
    const uint64_t *entry = transpositions_bucket(table, key);
    for (int way = 0; way < BUCKET_ENTRIES && *entry; way++, entry += table->entry_words)
        if ((*entry ^ key) >> TAG_SPARE_BITS == 0) {
            *note = (int)(*entry & ((1 << TAG_NOTE_BITS) - 1));
            return entry + 1;
        }
    return NULL;
}

#endif
