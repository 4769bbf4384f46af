// Tells other devices where to go.
#ifndef TTT_SERVER_LAN_H
#define TTT_SERVER_LAN_H

// Prints the site's address on each of this machine's networks, with its QR code.
void lan_print_addresses(int port);

#endif
