// What an ending means to whoever is at this device: how it looks, sounds and is put into words.
#ifndef TTT_VIEW_OCCASION_H
#define TTT_VIEW_OCCASION_H

#include "app/app.h"

typedef enum { NO_OCCASION, OCCASION_WIN, OCCASION_LOSS, OCCASION_TIE, OCCASIONS } OccasionKind;

enum { MOST_CHEERS = 3 };

typedef struct {
    OccasionKind kind;
    int cheers; // how much there is to celebrate, up to MOST_CHEERS
    // Sentences that take no argument, or NULL: one to stand with the result, and one to follow it.
    const char *cheer_id, *remark_id;
} Occasion;

// NO_OCCASION until the game has ended.
Occasion occasion_of_game(const Store *store, const Game *game);

// "idle", "thinking", "pleased" or "dismayed": the computer with this mark, on this board.
const char *computer_mood(const Board *board, Mark mark);

#endif
