#include "store/roster.h"

static GameId key_of(Player player) {
    return scramble(name_hash(player.name) + (uint64_t)player.which * PLAYER_KINDS + player.kind);
}

void roster_init(Roster *roster) {
    index_init(&roster->index);
    roster->name_bytes = 0;
}

int roster_find(const Roster *roster, Player player) {
    return index_find(&roster->index, key_of(player));
}

int roster_enter(Roster *roster, Player player) {
    int number = roster_find(roster, player);
    if (number != NO_PLAYER || roster->index.count == MAX_PLAYERS ||
        roster->name_bytes + sizeof(Name) > sizeof roster->names)
        return number;
    Text name = text_over(roster->names + roster->name_bytes, sizeof(Name));
    text_add(&name, player.name);
    roster->name_bytes += name.length + 1;
    number = index_add(&roster->index, key_of(player));
    roster->players[number] = (Player){player.kind, player.which, name.bytes};
    return number;
}

Player player_by_name(const Game *game, Mark mark) {
    const Seat *seat = &game->seats[mark];
    if (seat->name.text[0]) {
        bool shared =
            name_hash(seat->name.text) == name_hash(game->seats[other_mark(mark)].name.text);
        return (Player){BY_NAME, (int)(shared ? mark : NO_MARK), seat->name.text};
    }
    return seat->number ? (Player){BY_NUMBER, seat->number, ""} : (Player){BY_MARK, (int)mark, ""};
}

Player player_in_seat(const Game *game, Mark mark) {
    const Seat *opposite = &game->seats[other_mark(mark)];
    if (opposite->occupant == COMPUTER)
        return opposite->is_rival ? (Player){AGAINST_RIVAL, 0, ""}
                                  : (Player){AGAINST_LEVEL, opposite->level, ""};
    return opposite->occupant == FRIEND ? (Player){AGAINST_FRIEND, 0, ""}
                                        : player_by_name(game, mark);
}
