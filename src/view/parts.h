// The product's tabs, actions and activities. A new one is a row in parts.c.
#ifndef TTT_VIEW_PARTS_H
#define TTT_VIEW_PARTS_H

#include "app/app.h"

extern const Parts PARTS;

#endif
