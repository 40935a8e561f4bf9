/* Which key or button does what. */
#ifndef PLAY_BINDINGS_H
#define PLAY_BINDINGS_H

#include "gait/input.h"

/* The app's own actions, numbered after the library's gait_action. */
enum {
    APP_NO_ACTION = -1,
    APP_QUIT = GAIT_MAX_ACTIONS,
    APP_TOGGLE_HELP,
    APP_TOGGLE_FULL_SCREEN,
    APP_FIRST_STYLE /* plus the style's index; keep it last */
};

enum { MAX_BINDINGS = 128 };

typedef struct binding {
    char control[32]; /* as a window_event names it */
    int action;
    bool down;
} binding;

typedef struct bindings {
    binding table[MAX_BINDINGS];
    int count;
} bindings;

void bindings_reset(bindings *keys);
/* A control has one action, and an action any number of controls. False if the table is full. */
bool bindings_bind(bindings *keys, const char *control, int action);
/* The first control bound to an action, or null. */
const char *bindings_control(const bindings *keys, int action);

/* Notes a control going down or up in `input`. Gives the app's action that it starts, or APP_NO_ACTION. */
int bindings_press(bindings *keys, const char *control, bool down, gait_input *input);

#endif
