/* Debug drawing: what a character is doing, as coloured lines that any renderer can show. */
#ifndef GAIT_DEBUG_H
#define GAIT_DEBUG_H

#include "camera.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct gait_debug gait_debug;

typedef enum gait_debug_parts {
    GAIT_DEBUG_CAPSULE = 1,    /* green on the ground, blue in the air; and an arrow for its facing */
    GAIT_DEBUG_CONTACTS = 2,   /* magenta: what held it back in the latest tick, and the normals there */
    GAIT_DEBUG_GROUND = 4,     /* yellow: the ground's normal */
    GAIT_DEBUG_TRAIL = 8,      /* the path of its feet, in the capsule's colours */
    GAIT_DEBUG_CAMERA_RAY = 16 /* red: from the pivot to the camera */
} gait_debug_parts;

typedef struct gait_line {
    gait_vec3 from, to;
    uint32_t color; /* sRGB, 0xRRGGBBAA */
    uint32_t part;  /* one of gait_debug_parts */
} gait_line;

/* It holds one character's trail, and room for the lines. `allocator` may be null. */
GAIT_API gait_debug *gait_debug_create(const gait_allocator *allocator, gait_error *error);
GAIT_API void gait_debug_destroy(gait_debug *debug);

/* Extends the trail. Call it after each of the character's steps. */
GAIT_API bool gait_debug_record(gait_debug *debug, const gait_character *character, gait_error *error);
/* Forgets the trail: after shifting the world's origin, say. */
GAIT_API void gait_debug_clear(gait_debug *debug);

/* The lines of those `parts`, `fraction` (0..1) of the way through the latest tick; valid until the
 * next call. `view` may be null. With one, the camera's ray is also drawn when `debug.camera_ray`
 * asks for it, and the capsule is left out when the eye is inside it. */
GAIT_API const gait_line *gait_debug_lines(gait_debug *debug, const gait_character *character, const gait_view *view,
                                           float fraction, uint32_t parts, uint32_t *count, gait_error *error);

#ifdef __cplusplus
}
#endif
#endif
