// How an activity looks and sounds. The rest of the view reaches one only through this table.
#ifndef TTT_VIEW_ACTIVITY_H
#define TTT_VIEW_ACTIVITY_H

#include "app/app.h"
#include "coach/ideas.h"
#include "view/occasion.h"

// The buttons by the board that an activity may ask for.
typedef struct {
    bool hint, review, send, send_again, share, friend, invite;
} Tools;

// How the topmost activity stands. Each member begins as 0, "", NO_MARK or NO_SQUARE.
typedef struct {
    const char *phase; // for the activity's own styles
    Mark featured;     // whom the headline is about
    bool is_result;
    Occasion occasion;
    bool is_idle; // nothing is being played
    int suggested;
    const Idea *idea; // that the lesson speaks of, and that Learn can teach; or NULL
    bool shows_idea;  // in full, because this is its lesson
    Tools tools;
    // The dashes that count down to an empty board, if `countdown_ms` is not 0.
    int countdown_ms, countdown_left_ms;
} Look;

// What a lesson draws over the board.
typedef struct {
    Reason reason;
    const Record *numbered; // its moves from `first` on, with any that are still to come; or NULL
    int first;
    const Verdicts *verdicts; // whose mistakes stand out; or NULL
} Overlay;

typedef void Writer(Text *text, const Play *play);

// Only the first three must be there.
typedef struct ActivityView {
    const Activity *activity;
    void (*describe)(const Play *play, Look *look);
    Writer *headline; // the turn or the result: "It is X's turn", "Joe wins!"
    Writer *lesson;   // what was asked for: a hint, the reviewed move
    Writer *prompt;   // a quieter line, for when there is no lesson
    Writer *news;     // in place of write_usual_news
    Overlay (*overlay)(const Play *play);
    // These count while another activity lies on top, too.
    const Game *(*game)(const void *state); // whose players and clock are shown
    Writer *members;                        // its own part of the JSON
} ActivityView;

const ActivityView *view_of(const Play *play, const Activity *activity);

static inline const ActivityView *top_view(const Play *play) {
    return view_of(play, top_activity(play));
}

Look look_of(const Play *play);

// NULL if no activity on the stack has one.
const Game *shown_game(const Play *play);

// Each of these may write nothing.
Writer write_headline, write_lesson, write_prompt;

#endif
