// Hot seat's canvas as a draw list. `Scene` in web/types.js describes the JSON.
#ifndef TTT_VIEW_SCENE_H
#define TTT_VIEW_SCENE_H

#include "session/session.h"

typedef struct {
    int hovered; // the square under the pointer, or NO_SQUARE
    bool still;  // draw everything complete, with no animation
    double now_ms;
} SceneOptions;

void scene_write(Text *json, const Session *session, SceneOptions options);

#endif
