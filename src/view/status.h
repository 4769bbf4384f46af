// The sentences that tell how a game stands.
#ifndef TTT_VIEW_STATUS_H
#define TTT_VIEW_STATUS_H

#include "app/app.h"

// The turn or the result: "It is X's turn", "Joe wins!".
void write_headline(Text *text, const Play *play);
static inline void write_shown_headline(Text *text, const App *app) {
    write_headline(text, shown_play(app));
}

void write_result(Text *text, const Tab *tab, const Game *game, Mark winner);

// The mark that the headline is about, or NO_MARK.
Mark headline_mark(const Play *play);

// "X 2, O 1, ties 0", for those who are playing now.
void write_score(Text *text, const App *app);

#endif
