// A link's fragment: TAB/HEADER/RECORD. docs/formats.md defines it.
#ifndef TTT_NOTATION_LINK_H
#define TTT_NOTATION_LINK_H

#include "notation/record_text.h"

typedef uint64_t GameId; // 48 bits
#define NO_GAME_ID ((GameId)0)

enum {
    TAB_NAME_BYTES = 16,
    LINK_HEADER_BYTES = 40,
    LINK_BYTES = TAB_NAME_BYTES + LINK_HEADER_BYTES + RECORD_BYTES
};

typedef struct {
    char tab[TAB_NAME_BYTES]; // lower-case letters and digits, perhaps of no real tab; or ""
    GameId id;                // NO_GAME_ID for a plain record
    Mark receiver;            // the side that whoever opens it plays against a friend, or NO_MARK
    Record record;
} Link;

// Writes the fragment, without '#'. With no id there is no header, and so no receiver.
void link_write(Text *text, const Link *link);

// Whether the text has a record, or what is left of a link that was cut before its record.
bool link_is_present(const Pasted *pasted);

// Reads a link or a record. On failure `problem` gets the cause.
bool link_parse(const Pasted *pasted, Link *link, Message *problem);

// As 12 hexadecimal digits. Scanning steps past them, or returns false without moving.
void game_id_write(Text *text, GameId id);
bool game_id_scan(const char **cursor, GameId *id);

#endif
