/* The viewer's place and speed in a recording, and the controls that change them. */
#ifndef REPLAY_TRANSPORT_H
#define REPLAY_TRANSPORT_H

#include "play/window.h"
#include "render/canvas.h"
#include "replay.h"

typedef struct transport {
    const replay *r;
    double moment; /* in ticks */
    int gear;      /* the speed is two to this power */
    bool paused, dragging, hidden, quit;
    int held;            /* the key that is down, for repeating */
    double held_seconds; /* until it next does */
} transport;

/* `cursor` and `sheet`, the overlay's size, are in the overlay's units. */
void transport_handle(transport *t, const window_event *event, vec2s cursor, vec2s sheet);
void transport_advance(transport *t, double seconds);
/* Such as "0:12.50 / 1:00.00, tick 750, paused". */
void transport_describe(const transport *t, char *text, size_t size);
void transport_draw(const transport *t, canvas *overlay, vec2s sheet, const char *style);

#endif
