/* The text over the picture: the styles, the keys that the current settings use, and readouts. */
#ifndef PLAY_OVERLAY_H
#define PLAY_OVERLAY_H

#include "bindings.h"
#include "render/canvas.h"
#include "session.h"

/* `width` and `height` are in the canvas's units. With null `keys` it draws only the readouts. */
void overlay_draw(canvas *sheet, float width, float height, const session *game, const bindings *keys);

#endif
