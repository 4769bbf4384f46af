// Every limit of the server. deploy/ sets the same ones, and docs/hosting.md states them.
#ifndef TTT_SERVER_LIMITS_H
#define TTT_SERVER_LIMITS_H

enum {
    KIB = 1024,
    MIB = 1024 * KIB,

    MIN_ROOM_NAME = 8,
    MAX_ROOM_NAME = 32,
    MAX_TEXT_BYTES = 4 * KIB,
    TEXTS_KEPT = 8,
    MAX_ROOMS = 50000,
    MAX_STORED_BYTES = 128 * MIB,
    ROOM_SILENCE_MS = 24 * 60 * 60 * 1000,

    ROOM_POSTS_A_SECOND = 20,
    ROOM_BURST = 100,
    ADDRESS_REQUESTS_A_SECOND = 2000,
    ADDRESS_BURST = 4000,

    MAX_ROOM_LISTENERS = 100,
    MAX_ADDRESS_LISTENERS = 4000,
    MAX_LISTENERS = 16000,
    MAX_CONNECTIONS = 20000,

    MAX_HEADER_BYTES = 8 * KIB,
    // Requests that are not yet whole. Parsed, they can take fifty times as much memory.
    MAX_UNFINISHED_BYTES = 32 * KIB,
    MAX_TOTAL_UNFINISHED_BYTES = 2 * MIB,
    // What listeners have yet to take: in the system's buffer, and then in the server's.
    SYSTEM_UNSENT_BYTES = 32 * KIB,
    MAX_UNSENT_BYTES = 256 * KIB,
    MAX_TOTAL_UNSENT_BYTES = 64 * MIB,
    MAX_SITE_BYTES = 64 * MIB,

    PATIENCE_MS = 20 * 1000,
    KEEP_ALIVE_MS = 15 * 1000,
};

#endif
