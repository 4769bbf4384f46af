// The review, and the analysis that may be under way.
#ifndef TTT_VIEW_REVIEW_H
#define TTT_VIEW_REVIEW_H

#include "app/app.h"

void view_review(Text *json, const Play *play);
void view_analysis(Text *json, const App *app);

#endif
