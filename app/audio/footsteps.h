/* From a character's events to what a listener hears. */
#ifndef AUDIO_FOOTSTEPS_H
#define AUDIO_FOOTSTEPS_H

#include "gait/character.h"
#include "speaker.h"

typedef struct listener {
    gait_vec3 feet;
    gait_vec3 right; /* a unit vector */
    float delay;     /* seconds from now at which the tick is heard */
} listener;

/* False if the event is silent. */
bool footsteps_footfall(const gait_event *event, bool moving, footfall *fall);
/* The level is 0 out of earshot. */
mixer_place footsteps_place(const listener *ears, gait_vec3 source);

/* Plays the events of the character's latest tick. */
void footsteps_play(speaker *s, const listener *ears, const gait_character *character);

#endif
