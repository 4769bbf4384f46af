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
    [1]  = { 720,  100,        10,        10,    0},
    [2]  = { 480,   97,        10,        10,    0},
    [3]  = { 310,   91,        10,        10,    0},
    [4]  = { 210,   85,        10,        10,    0},
    [5]  = { 140,   77,        10,        10,    0},
    [6]  = {  90,   67,        10,        10,    0},
    [7]  = {  55,   57,        10,        10,    0},
    [8]  = {  33,   49,        11,        11,    2},
    [9]  = {  18,   41,        13,        12,    2},
    [10] = {  10,   38,        17,        15,    2},
    [11] = {   7,   35,        23,        19,    2},
    [12] = {   4,   35,        31,        26,    2},
    [13] = {   2,   35,        40,        39,    2},
    [14] = {   1,   35,        50,        70,    4},
    [15] = {   0,   30,        57,       ALL,    8},
    [16] = {   0,   25,        71,       ALL,   18},
    [17] = {   0,   20,        75,       ALL,   48},
    [18] = {   0,   15,        83,       ALL,  180},
    [19] = {   0,   10,       120,       ALL, 1300},
};
// clang-format on

const Skill *skill_of(int strength) {
    return &TABLE[strength];
}
