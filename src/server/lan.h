// Tells other devices where to go.
#ifndef TTT_SERVER_LAN_H
#define TTT_SERVER_LAN_H

#include <stdbool.h>

// Prints the site's address on each of this machine's networks, with its QR code. False if it is on
// none.
bool lan_print_addresses(int port);

#endif
