#include "server/addresses.h"

#include <stdio.h>
#include <stdlib.h>

#include "server/fail.h"
#include "server/table.h"

static Table by_name;
static LIST_HEAD(, Address) addresses;

Address *address_named(const char *name) {
    Address *address = table_find(&by_name, name);
    if (address)
        return address;
    address = or_fail(calloc(1, sizeof *address));
    snprintf(address->name, sizeof address->name, "%s", name);
    table_add(&by_name, address);
    LIST_INSERT_HEAD(&addresses, address, all);
    return address;
}

void addresses_forget_idle(int64_t now) {
    for (Address *address = LIST_FIRST(&addresses), *next; address; address = next) {
        next = LIST_NEXT(address, all);
        if (address->connections > 0 || !rate_is_rested(&address->requests, now))
            continue;
        LIST_REMOVE(address, all);
        table_remove(&by_name, address);
        free(address);
    }
}
