// Things by name. A balanced tree, so that no choice of names makes it slow.
#ifndef TTT_SERVER_TABLE_H
#define TTT_SERVER_TABLE_H

#include <stddef.h>

// An entry is a struct that begins with its name, as an array of char.
typedef struct {
    void *root;
    size_t count;
} Table;

void *table_find(const Table *table, const char *name);
void table_add(Table *table, void *entry);
void table_remove(Table *table, const void *entry);

#endif
