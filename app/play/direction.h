/* All that the app does to the player and its camera, apart from passing on input. */
#ifndef PLAY_DIRECTION_H
#define PLAY_DIRECTION_H

#include "session.h"

/* Either side of the player's step. They depend on nothing but the level and the player. */
bool direction_before_step(const session *game, gait_error *error);
bool direction_after_step(const session *game, gait_error *error);

/* Glides the view to a new style's. */
bool direction_blend(const session *game, gait_error *error);
/* Starts that kind of flying, or ends it. Only settings change. */
void direction_toggle_flying(const session *game, bool through_walls);

#endif
