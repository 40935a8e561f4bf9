/* The clock: turns frames of any length into fixed ticks. One clock serves a whole world. */
#ifndef GAIT_CLOCK_H
#define GAIT_CLOCK_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A longer frame is played as this many seconds. */
#define GAIT_MAX_FRAME_SECONDS 0.25

/* Plain data; start it with gait_clock_init. */
typedef struct gait_clock {
    double tick_rate;
    double fraction; /* of a tick, left over from the latest frame */
    uint64_t reserved[2];
} gait_clock;

/* What one frame is to do. */
typedef struct gait_frame {
    uint32_t ticks;     /* play this many */
    float fraction;     /* then draw this far (0..1) through the latest */
    float seconds;      /* the frame's length, as played */
    float tick_seconds; /* a tick's */
} gait_frame;

GAIT_API bool gait_clock_init(gait_clock *clock, float tick_rate, gait_error *error);
/* 0 seconds is legal: it is how to pause. Scale `seconds` for slow motion. */
GAIT_API bool gait_clock_advance(gait_clock *clock, double seconds, gait_frame *frame, gait_error *error);

#ifdef __cplusplus
}
#endif
#endif
