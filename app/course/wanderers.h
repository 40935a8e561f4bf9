/* Characters that code walks round the course. */
#ifndef COURSE_WANDERERS_H
#define COURSE_WANDERERS_H

#include "gait/character.h"

enum { WANDERER_COUNT = 4 };

typedef struct wanderer {
    gait_character *character;
    int mark; /* of its route, that it is walking to */
    float facing;
    float rest;    /* seconds left to stand */
    float held_up; /* seconds for which something has been in its way */
} wanderer;

typedef struct wanderers {
    wanderer members[WANDERER_COUNT];
} wanderers;

bool wanderers_create(wanderers *crowd, gait_world *world, gait_error *error);
void wanderers_destroy(wanderers *crowd);
bool wanderers_step(wanderers *crowd, float seconds, gait_error *error);

#endif
