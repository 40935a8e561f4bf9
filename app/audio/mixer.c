#include "mixer.h"

#include <math.h>

/* From silence to full in 20 ms. */
#define GAIN_STEP (50.0f / SYNTH_RATE)
/* Room for the overshoot of a device's resampler. */
#define CEILING (0.9f * INT16_MAX)
/* Sound below this share of the ceiling passes unchanged. */
#define KNEE 0.6f

void mixer_add(mixer *mix, const synth_clip *clip, mixer_place place)
{
    /* The same power wherever it is. */
    float left = place.level * sqrtf(1 - place.pan), right = place.level * sqrtf(1 + place.pan);
    int start = mix->next + (int)fminf(place.delay * SYNTH_RATE, MIXER_FRAMES - SYNTH_MAX_SAMPLES);
    for (int i = 0; i < clip->count; i++) {
        float *frame = mix->ahead[(start + i) % MIXER_FRAMES];
        frame[0] += clip->samples[i] * left;
        frame[1] += clip->samples[i] * right;
    }
}

static float limit(float sample)
{
    float excess = fabsf(sample) - KNEE;
    return excess <= 0 ? sample : copysignf(KNEE + (1 - KNEE) * excess / (excess + 1 - KNEE), sample);
}

void mixer_read(mixer *mix, int16_t *samples, int frames)
{
    for (int i = 0; i < frames; i++) {
        mix->gain = fminf(fmaxf(mix->volume, mix->gain - GAIN_STEP), mix->gain + GAIN_STEP);
        float *frame = mix->ahead[mix->next];
        for (int side = 0; side < 2; side++) {
            *samples++ = (int16_t)(CEILING * limit(frame[side] * mix->gain));
            frame[side] = 0;
        }
        mix->next = (mix->next + 1) % MIXER_FRAMES;
    }
}
