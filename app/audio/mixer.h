/* Adds clips into the stereo sound that is still to be played, so any number can overlap. */
#ifndef AUDIO_MIXER_H
#define AUDIO_MIXER_H

#include "synth.h"

enum { MIXER_FRAMES = 1 << 16 };

/* Start from {0}. */
typedef struct mixer {
    float ahead[MIXER_FRAMES][2]; /* a ring */
    int next;
    float volume; /* 0..1 */
    float gain;   /* follows the volume, slowly enough not to click */
} mixer;

typedef struct mixer_place {
    float level;
    float pan;   /* -1 is left and 1 right */
    float delay; /* seconds */
} mixer_place;

void mixer_add(mixer *mix, const synth_clip *clip, mixer_place place);
/* Takes the next frames, left then right. They never reach full scale. */
void mixer_read(mixer *mix, int16_t *samples, int frames);

#endif
