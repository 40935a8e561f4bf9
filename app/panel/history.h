/* The last few seconds of a character's speed and height, for plotting. */
#ifndef APP_PANEL_HISTORY_H
#define APP_PANEL_HISTORY_H

#include "gait/character.h"

enum { HISTORY_SAMPLES = 300, HISTORY_RATE = 60 };

/* Start it zeroed. The newest sample is the last. */
typedef struct history {
    float speed[HISTORY_SAMPLES];  /* across up, m/s */
    float height[HISTORY_SAMPLES]; /* of the feet, along up */
    uint64_t taken;
} history;

/* Call it after each tick, with the time in the game. */
void history_record(history *past, const gait_character *character, double seconds);

#endif
