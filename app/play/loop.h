/* The frame loop: devices in, ticks, and a picture out, until the player quits. */
#ifndef PLAY_LOOP_H
#define PLAY_LOOP_H

#include "picture.h"

bool loop_run(window *w, session *game, picture *view, gait_error *error);

#endif
