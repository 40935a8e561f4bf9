/* A move of the game's own, made with root motion: a ladder. */
#ifndef EXAMPLE_LADDER_H
#define EXAMPLE_LADDER_H

#include <gait/gait.h>

typedef struct ladder {
    gait_vec3 foot; /* where a climber's feet are on the bottom rung */
    float height;   /* of the floor that it leads to, above `foot` */
    float yaw;      /* the way a climber faces */
    bool in_use;
} ladder;

/* Call before each of the player's ticks. `forward` (-1..1) takes hold, and climbs up or down; `let_go` jumps off. */
bool ladder_update(ladder *l, gait_player *player, float forward, bool let_go, float tick_seconds, gait_error *error);

#endif
