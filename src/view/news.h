// What has just happened, in words, for those who cannot see the board.
#ifndef TTT_VIEW_NEWS_H
#define TTT_VIEW_NEWS_H

#include "app/app.h"

void write_news(Text *text, const App *app);

#endif
