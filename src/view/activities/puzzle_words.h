// The sentences about a puzzle.
#ifndef TTT_VIEW_ACTIVITIES_PUZZLE_WORDS_H
#define TTT_VIEW_ACTIVITIES_PUZZLE_WORDS_H

#include "view/activity.h"

// Why a move was wrong, or the help that was asked for. Often nothing.
Writer write_puzzle_lesson;

// How the puzzle stands, when there is no lesson.
Message puzzle_prompt(const Play *play);

// The words that go with a link to the puzzle. They spoil nothing.
Message puzzle_boast(const Play *play);

#endif
