// The command line.
#ifndef TTT_SERVER_OPTIONS_H
#define TTT_SERVER_OPTIONS_H

#include <stdbool.h>

typedef struct {
    int port;
    const char *site;
    bool lan;
} Options;

// Ends the program after --help, --version or a mistake.
Options options_read(int count, char **arguments);

#endif
