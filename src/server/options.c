#include "server/options.h"

#include <getopt.h>
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "server/fail.h"

static const char HELP[] =
    "Usage: tictactoe-server [--lan] [--port PORT] [--site DIR]\n"
    "Serves the game, and relays the moves of friends who play live.\n"
    "\n"
    "  --lan        let other devices connect, and show their address and its QR code\n"
    "  --port PORT  listen on this port, not 8080; 0 takes any free one\n"
    "  --site DIR   serve this folder, not the site that came with the server\n"
    "  --help       show this\n"
    "  --version    show the version\n";

static int read_port(const char *text) {
    const long port = strtol(text, NULL, 10);
    if (!*text || text[strspn(text, "0123456789")] || port > UINT16_MAX)
        fail(EXIT_USAGE, "--port takes a number from 0 to 65535, not '%s'", text);
    return (int)port;
}

// The site is found from the program's own place, so an installation can be moved.
static const char *own_site(const char *called_as) {
    static char site[2 * PATH_MAX];
    char program[PATH_MAX];
    if (realpath("/proc/self/exe", program) || realpath(called_as, program)) {
        *strrchr(program, '/') = '\0';
        const char *places[] = {TTT_INSTALLED_SITE, "../dist/site"};
        for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
            snprintf(site, sizeof site, "%s/%s", places[i][0] == '/' ? "" : program, places[i]);
            if (access(site, F_OK) == 0)
                return site;
        }
    }
    fail(EXIT_FAILURE, "cannot find the site: build it with `make site`, or give --site DIR");
}

Options options_read(int count, char **arguments) {
    static const struct option KNOWN[] = {
        {"lan", no_argument, NULL, 'l'},        {"port", required_argument, NULL, 'p'},
        {"site", required_argument, NULL, 's'}, {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},    {0},
    };
    Options options = {.port = 8080};
    for (int option; (option = getopt_long(count, arguments, "h", KNOWN, NULL)) != -1;) {
        switch (option) {
        case 'l':
            options.lan = true;
            break;
        case 'p':
            options.port = read_port(optarg);
            break;
        case 's':
            options.site = optarg;
            break;
        case 'h':
            fputs(HELP, stdout);
            exit(EXIT_SUCCESS);
        case 'v':
            puts("tictactoe-server " TTT_VERSION);
            exit(EXIT_SUCCESS);
        default:
            fail(EXIT_USAGE, "see --help");
        }
    }
    if (optind < count)
        fail(EXIT_USAGE, "unexpected '%s'; see --help", arguments[optind]);
    if (!options.site)
        options.site = own_site(arguments[0]);
    return options;
}
