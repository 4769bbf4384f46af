#include "view/learn.h"

#include "notation/record_text.h"
#include "play/puzzle/learning.h"
#include "view/board.h"
#include "view/output.h"

// Opposite corners, the best known of the traps.
static const char TRAP_EXAMPLE[] = "ttt1-3x3-3-o-a1-b2-c3";

Message lesson_title(const Idea *idea) {
    return SENTENCE(idea ? idea->title_id : "learn.never-lose");
}

static void view_example(Text *json, const Idea *idea) {
    Record record;
    record_parse(idea ? idea->example : TRAP_EXAMPLE, &record, &(Message){0});
    Board before, after;
    record_board(&record, record.count - 1, &before);
    record_board(&record, record.count, &after);
    Reason drawn = {0};
    if (idea)
        idea->is_used(&before, after.last, &drawn);
    json_words(json, "words", SENTENCE(idea ? idea->sentence_id : "learn.never-lose-about"));
    view_picture(json, &after);
    json_open(json, "point", '{');
    json_number(json, "square", after.last);
    json_mark(json, "owner", drawn.owner);
    view_runs(json, drawn.lines, drawn.line_count);
    json_close(json, '}');
}

void view_idea(Text *json, const char *key, const Idea *idea) {
    json_open(json, key, '{');
    view_example(json, idea);
    json_close(json, '}');
}

static void view_lesson(Text *json, const SolvedList *solved, const Idea *idea) {
    json_open(json, NULL, '{');
    json_string(json, "name", idea ? idea->name : NEVER_LOSE);
    json_words(json, "title", lesson_title(idea));
    json_bool(json, "passed", lesson_is_passed(solved, idea));
    json_words(json, "progress",
               SENTENCE_WITH("learn.progress", number_argument("done", lesson_solved(solved, idea)),
                             number_argument("all", lesson_length(idea))));
    json_bool(json, "hasPuzzles", idea);
    view_example(json, idea);
    json_close(json, '}');
}

void view_courses(Text *json, const App *app) {
    json_open(json, "courses", '[');
    for (const Course *const *course = COURSES; *course; course++) {
        json_open(json, NULL, '{');
        json_string(json, "name", (*course)->name);
        json_words(json, "title", SENTENCE((*course)->title_id));
        json_open(json, "lessons", '[');
        for (int i = 0; i < (*course)->count; i++)
            view_lesson(json, &app->store.solved, &(*course)->ideas[i]);
        if (course_has_traps(*course))
            view_lesson(json, &app->store.solved, NULL);
        json_close(json, ']');
        json_close(json, '}');
    }
    json_close(json, ']');
}

void view_idea_link(Text *json, const Look *look) {
    if (!look->idea || look->shows_idea)
        return;
    Message title = lesson_title(look->idea);
    json_open(json, "ideaLink", '{');
    json_string(json, "value", look->idea->name);
    json_words(json, "title", SENTENCE_WITH("learn.link", phrase_argument("idea", &title)));
    json_close(json, '}');
}
