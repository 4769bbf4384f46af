// What has just happened, in words, for those who cannot see the board.
#ifndef TTT_VIEW_NEWS_H
#define TTT_VIEW_NEWS_H

#include "view/activity.h"

Writer write_news;

// A move, an undo, a refusal or a new lesson, as any activity would tell it.
Writer write_usual_news;

// A sentence, and then the headline.
void write_situation(Text *text, Message opening, const Play *play);

#endif
