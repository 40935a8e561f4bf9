/* Structs as rows of 32-bit words, and each row as what the rows before it did not predict. */
#ifndef REPLAY_TRACKS_H
#define REPLAY_TRACKS_H

#include "gait/input.h"
#include "wire.h"

/* The arguments of one gait_player_begin_frame. A `tick_seconds` of 0 stands for a null frame. */
typedef struct replay_frame {
    gait_input input;
    gait_frame timing;
} replay_frame;

typedef enum track_id {
    TRACK_FRAME,  /* a replay_frame */
    TRACK_INTENT, /* a gait_intent */
    TRACK_POSE,   /* a gait_pose */
    TRACK_VIEW,   /* a gait_view, but for what follows from its eye and rotation */
    TRACK_OTHER,  /* a gait_pose, rounded */
    TRACK_MOVER,  /* a gait_transform, rounded */
    TRACK_COUNT
} track_id;

/* A recording says how wide its tracks are, so fields can be added at their ends. */
uint32_t track_width(track_id track);
void track_pack(track_id track, const void *from, uint32_t *words);
/* Fields past `width` are left alone. False if a number is not finite, or is absurd. */
bool track_unpack(track_id track, const uint32_t *words, uint32_t width, void *to);
/* The name of the first field within `width` in which two structs differ, or null. */
const char *track_difference(track_id track, uint32_t width, const void *a, const void *b);

/* All are stb_ds arrays of one length. */
typedef struct row_coder {
    uint32_t *row;
    uint32_t *before, *trend;
    bool smooth; /* each word is expected to change as it last did, rather than to stay */
    bool started;
} row_coder;

row_coder row_coder_create(size_t width, bool smooth);
void row_coder_free(row_coder *coder);
/* The next row depends on no earlier one. */
void row_coder_reset(row_coder *coder);
/* Writes `row`, or reads it. */
void row_transfer(row_coder *coder, wire *w);

#endif
