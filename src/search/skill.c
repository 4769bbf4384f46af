#include "search/skill.h"

#include "rules/rules.h"

// Calibrated with bench/scale.c, which plays each strength against the one below.
//
// 1. Set 19's work to what a slow phone does in a second, and 1's lapse so that the scripted child
//    wins its share.
// 2. Set `lapse`, `blur`, `shortlist` and `work` so that each step takes 55% to 85% of the points
//    on 15 x 15 and in Ultimate, the lowest steps least. No column may turn back.
// 3. Set `foresight` so that the small boards' scores rise evenly.
//
// A change to an evaluation or a search moves the steps, so measure them again after one.
enum { ALL = 10 * MAX_SQUARES };

// clang-format off
static const Skill TABLE[1 + SKILLS] = {
    //     lapse  blur  foresight  shortlist  work
    [1]  = { 520,  100,        10,        10,    0},
    [2]  = { 335,   93,        10,        10,    0},
    [3]  = { 210,   85,        10,        10,    0},
    [4]  = { 130,   75,        10,        10,    0},
    [5]  = {  75,   63,        10,        10,    0},
    [6]  = {  40,   50,        12,        10,    0},
    [7]  = {  20,   42,        15,        12,    2},
    [8]  = {  10,   38,        20,        15,    2},
    [9]  = {   7,   35,        26,        18,    2},
    [10] = {   5,   35,        33,        23,    2},
    [11] = {   3,   35,        41,        32,    2},
    [12] = {   1,   35,        50,        70,    2},
    [13] = {   0,   30,        54,       ALL,    4},
    [14] = {   0,   30,        60,       ALL,   10},
    [15] = {   0,   25,        68,       ALL,   26},
    [16] = {   0,   25,        73,       ALL,   68},
    [17] = {   0,   20,        77,       ALL,  180},
    [18] = {   0,   15,        83,       ALL,  470},
    [19] = {   0,   10,       120,       ALL, 1300},
};
// clang-format on

const Skill *skill_of(int strength) {
    return &TABLE[strength];
}
