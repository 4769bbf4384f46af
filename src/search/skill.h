// What each strength below Master does.
#ifndef TTT_SEARCH_SKILL_H
#define TTT_SEARCH_SKILL_H

enum { SKILLS = 19 };

// A count in tenths is met on average: 23 is 3 on three moves in ten, and otherwise 2.
typedef struct {
    int lapse; // the chance in thousandths of overlooking the plainest threat; see attention.h
    int blur;  // by how many percent it may misjudge a square
    // On a small board: the tenths of plies within which it proves wins and losses.
    int foresight;
    // On a large one: how many of the squares that it likes best it searches, in tenths, and the
    // tenths of a millisecond of work that they get.
    int shortlist, work;
} Skill;

// From 1 to SKILLS.
const Skill *skill_of(int strength);

#endif
