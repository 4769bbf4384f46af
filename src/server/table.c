#include "server/table.h"

#include <search.h>
#include <string.h>

#include "server/fail.h"

static int by_name(const void *a, const void *b) {
    return strcmp(a, b);
}

void *table_find(const Table *table, const char *name) {
    void **node = tfind(name, &table->root, by_name);
    return node ? *node : NULL;
}

void table_add(Table *table, void *entry) {
    or_fail(tsearch(entry, &table->root, by_name));
    table->count++;
}

void table_remove(Table *table, const void *entry) {
    tdelete(entry, &table->root, by_name);
    table->count--;
}
