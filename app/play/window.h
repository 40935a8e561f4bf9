/* The window, its OpenGL context and its devices. */
#ifndef PLAY_WINDOW_H
#define PLAY_WINDOW_H

#include "control_names.h"
#include "gait/base.h"

typedef struct window window;

typedef enum window_event_kind {
    WINDOW_CLOSED,
    WINDOW_FOCUS,  /* `on` */
    WINDOW_BUTTON, /* `control` went down, if `on`, or up */
    WINDOW_STICK,  /* `control` is now at `right` and `up`, -1..1 */
    WINDOW_MOUSE,  /* counts `right` and `up` */
    WINDOW_WHEEL   /* notches `up` */
} window_event_kind;

typedef struct window_event {
    window_event_kind kind;
    bool on;
    int control; /* as control_names.h numbers them */
    float right, up;
} window_event;

typedef struct window_size {
    int width, height; /* in pixels; never zero */
    float pixel_scale; /* 2 on a typical HiDPI screen */
} window_size;

/* A `hidden` window only supplies a context, and needs no display. */
window *window_open(int width, int height, bool hidden, gait_error *error);
void window_close(window *w);

/* False when no event is left. */
bool window_poll(window *w, window_event *event);
window_size window_measure(const window *w);
/* Where the cursor is, as shares of the width and height from the top left. */
void window_cursor(const window *w, float *across, float *down);
/* Seconds since the last call; 0 for the first. */
double window_lap(window *w);
/* Shows the frame, and waits if the screen does not set the pace. */
void window_show(window *w);

void window_set_title(window *w, const char *title);
void window_lock_cursor(window *w, bool locked);
void window_toggle_full_screen(window *w);

#endif
