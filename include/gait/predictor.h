/* Client-side prediction: play a character at once, and put it right when the server disagrees.
 *
 *   each tick        step the character -> gait_predictor_record -> send the command
 *   each snapshot    gait_predictor_correct, between ticks */
#ifndef GAIT_PREDICTOR_H
#define GAIT_PREDICTOR_H

#include "snapshot.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct gait_predictor gait_predictor;

typedef struct gait_predictor_def {
    uint32_t size;
    uint32_t history;   /* ticks remembered: more than the longest round trip; 128 */
    float reach;        /* shapes and characters this near the body are remembered as they were; 8 */
    float half_life;    /* of the drawn pose's catching up; 0.08 */
    float longest_hide; /* a longer correction is shown at once; 4 */
} gait_predictor_def;

typedef struct gait_correction {
    uint32_t size;
    uint32_t replayed; /* ticks */
    gait_vec3 shift;   /* of the present position */
    bool corrected;    /* the prediction was wrong */
    bool ignored;      /* the snapshot was older than one already taken */
    bool reserved[2];
} gait_correction;

GAIT_API void gait_predictor_def_init(gait_predictor_def *def, size_t size);
/* `def` may be null. Destroy the predictor before its character or player. */
GAIT_API gait_predictor *gait_predictor_create(gait_character *character, const gait_predictor_def *def,
                                               gait_error *error);
GAIT_API gait_predictor *gait_predictor_create_for_player(gait_player *player, const gait_predictor_def *def,
                                                          gait_error *error);
GAIT_API void gait_predictor_destroy(gait_predictor *predictor);

/* Notes the step that the character has just taken, under the number that the server will know it by.
 * A player's intent comes from gait_player_intent. A number that does not follow the last, or a shift
 * of origin, starts the history afresh. */
GAIT_API bool gait_predictor_record(gait_predictor *predictor, uint64_t tick, const gait_intent *intent,
                                    gait_error *error);

/* Takes the server's snapshot from the end of `tick`. If that is not what was predicted, the later
 * ticks are played again from it, against the world as it was in each. The world is not changed, and
 * the replay fires no events. A tick that is not in the history is GAIT_ERROR_NOT_FOUND: restart
 * then. `correction` may be null. */
GAIT_API bool gait_predictor_correct(gait_predictor *predictor, uint64_t tick, const void *snapshot, size_t size,
                                     gait_correction *correction, gait_error *error);
/* Makes the server's snapshot from the end of `tick` the present, and forgets the history: for joining,
 * and after a stall. Cameras cut. Put the world as it was then, and record `tick` + 1 next. */
GAIT_API bool gait_predictor_restart(gait_predictor *predictor, uint64_t tick, const void *snapshot, size_t size,
                                     gait_error *error);

GAIT_DEFAULTS(gait_predictor_def, gait_predictor_defaults)
GAIT_EMPTY(gait_correction, gait_correction_empty)

#ifdef __cplusplus
}
#endif
#endif
