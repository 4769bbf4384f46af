// The ideas, as Learn lists them, as a lesson shows one, and as a hint or a review leads to one.
#ifndef TTT_VIEW_LEARN_H
#define TTT_VIEW_LEARN_H

#include "view/activity.h"

void view_courses(Text *json, const App *app);

// The idea's sentence and its picture.
void view_idea(Text *json, const char *key, const Idea *idea);

// The title of a lesson; where the idea is NULL, of the traps.
Message lesson_title(const Idea *idea);

// The way to the idea that the lesson by the board speaks of, if it does.
void view_idea_link(Text *json, const Look *look);

#endif
