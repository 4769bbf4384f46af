// Writes a frame row by row, and drops whatever the window has no room for.
#ifndef TTT_CLI_PLAY_PEN_H
#define TTT_CLI_PLAY_PEN_H

#include "cli/play/screen.h"

// Styles are parameters of the "select graphic rendition" escape. The arrays are indexed by Mark.
extern const char *const MARK_STYLES[], *const LINE_STYLES[];
extern const char QUIET[], NOTICE[], STRONG[];

typedef struct {
    Text *frame;
    const Screen *screen;
    int column, row;
} Pen;

// `style` may be NULL.
void put(Pen *pen, const char *style, const char *words);

void next_row(Pen *pen);

// Starts a row, and takes as many as the words need.
void put_paragraph(Pen *pen, const char *style, const char *words);

#endif
