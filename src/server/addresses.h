// What each client address is using.
#ifndef TTT_SERVER_ADDRESSES_H
#define TTT_SERVER_ADDRESSES_H

#include <netinet/in.h>
#include <sys/queue.h>

#include "server/rate.h"

typedef struct Address {
    char name[INET6_ADDRSTRLEN];
    int connections, listeners;
    Rate requests;
    LIST_ENTRY(Address) all;
} Address;

Address *address_named(const char *name);

// An address outlasts its connections until its rate has rested, so reconnecting gains nothing.
void addresses_forget_idle(int64_t now);

#endif
