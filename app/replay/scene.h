/* Sets a session up to be drawn at any moment of a recording, from its stored poses alone. */
#ifndef REPLAY_SCENE_H
#define REPLAY_SCENE_H

#include "play/picture.h"
#include "replay.h"

typedef struct scene {
    const replay *r;
    session *game;
    replay_cursor cursor; /* its tick is the one at or after the moment */
    replay_tick before;
    const char *style;
    gait_settings *puppetry;
    recast cast;
} scene;

/* Call scene_free even after a failure. */
bool scene_create(scene *s, const replay *r, session *game, gait_error *error);
void scene_free(scene *s);
/* `moment` is in ticks. After a jump, the figures are run in from a little earlier, to be in mid-stride. */
void scene_go_to(scene *s, picture *view, double moment);

#endif
