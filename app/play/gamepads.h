/* The gamepads, plugged in and out at any time, seen as one. */
#ifndef PLAY_GAMEPADS_H
#define PLAY_GAMEPADS_H

#include "window.h"

#include <SDL.h>

enum { MAX_GAMEPADS = 16 };

typedef struct pad_state {
    uint32_t buttons;   /* bit n is control CONTROL_FIRST_PAD + n */
    float sticks[2][2]; /* left and right; right and up */
} pad_state;

typedef struct gamepad {
    SDL_GameController *handle; /* null in a free slot */
    pad_state state;
} gamepad;

/* Start from {0}. */
typedef struct gamepads {
    gamepad slots[MAX_GAMEPADS];
    pad_state reported;
} gamepads;

/* If SDL cannot, there are no pads. SDL_Quit closes them. */
void gamepads_start(void);
/* Call it with every event. */
void gamepads_note(gamepads *pads, const SDL_Event *event);
/* The next change that has not been reported. False when none is left. */
bool gamepads_poll(gamepads *pads, window_event *event);

#endif
