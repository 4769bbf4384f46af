#include "server/lan.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <qrencode.h>
#include <stdio.h>
#include <unistd.h>

#include "server/fail.h"

static bool is_light(const QRcode *code, int x, int y) {
    const bool is_inside = x >= 0 && y >= 0 && x < code->width && y < code->width;
    return !is_inside || !(code->data[y * code->width + x] & 1);
}

// A character is two modules, one above the other. The ink is the light ones, and a terminal is
// told to make it white on black, whatever its theme.
static void print_qr_code(const char *text) {
    enum { QUIET_ZONE = 4 };
    static const char *const BLOCKS[2][2] = {{" ", "▄"}, {"▀", "█"}};
    const bool has_colours = isatty(STDOUT_FILENO);
    QRcode *code = or_fail(QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L));
    for (int y = -QUIET_ZONE; y < code->width + QUIET_ZONE; y += 2) {
        if (has_colours)
            fputs("\033[97;40m", stdout);
        for (int x = -QUIET_ZONE; x < code->width + QUIET_ZONE; x++)
            fputs(BLOCKS[is_light(code, x, y)][is_light(code, x, y + 1)], stdout);
        puts(has_colours ? "\033[0m" : "");
    }
    QRcode_free(code);
}

static bool reaches_others(const struct ifaddrs *network) {
    return network->ifa_addr && network->ifa_addr->sa_family == AF_INET &&
           (network->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
}

bool lan_print_addresses(int port) {
    struct ifaddrs *networks = NULL;
    bool has_any = false;
    getifaddrs(&networks);
    for (const struct ifaddrs *network = networks; network; network = network->ifa_next) {
        if (!reaches_others(network))
            continue;
        char url[sizeof "http://255.255.255.255:65535/"];
        snprintf(url, sizeof url, "http://%s:%d/",
                 inet_ntoa(((struct sockaddr_in *)network->ifa_addr)->sin_addr), port);
        printf("On this and other devices (%s): %s\n", network->ifa_name, url);
        print_qr_code(url);
        has_any = true;
    }
    if (networks)
        freeifaddrs(networks);
    return has_any;
}
