/* Choosing where to start in a level that does not say. */
#ifndef PLAY_SPAWN_H
#define PLAY_SPAWN_H

#include "gait/load_model.h"

/* Open floor among the model's details. `body` gives the size that must fit. False if there is none. */
bool spawn_find(const gait_world *world, const gait_model *model, gait_floor_query body, gait_vec3 *feet);
/* The yaw with floor and things to see ahead, and room behind for a camera. */
float spawn_facing(const gait_world *world, const gait_model *model, gait_vec3 feet);

#endif
