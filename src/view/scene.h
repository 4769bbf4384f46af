// Hot seat's canvas as a draw list. `Scene` in web/core/types.js describes the JSON.
#ifndef TTT_VIEW_SCENE_H
#define TTT_VIEW_SCENE_H

#include "app/play.h"

typedef struct {
    int hovered;    // the square under the pointer, or NO_SQUARE
    bool still;     // draw everything complete, with no animation
    double late_ms; // since the play last heard the time
} SceneOptions;

void view_scene(Text *json, const Play *play, SceneOptions options);

#endif
