// Who holds each mark, whose turn it is, and their running score.
#ifndef TTT_VIEW_PLAYERS_H
#define TTT_VIEW_PLAYERS_H

#include "view/activity.h"

void view_players(Text *json, const Play *play, const Look *look);

// An offer to the loser of the game that has just ended, if that is someone at this device.
Writer write_review_offer;

// "X 2, O 1, ties 0", for those who are playing now.
Writer write_score;

#endif
