/* The tuning panel's widgets, in Dear ImGui. Needs the window's OpenGL context to be current. */
#ifndef APP_PANEL_PANEL_H
#define APP_PANEL_PANEL_H

#include "gait/debug.h"

#ifdef __cplusplus
extern "C" {
#endif

#include "panel/history.h"

typedef struct panel panel;

/* What the panel shows, and what the user does to it. */
typedef struct panel_model {
    gait_settings *settings;
    const history *past;
    const char *file;       /* that Save writes; null for a new one */
    const char *file_fault; /* why that is not in use, or null */
    const char *note;       /* how the last request went, or empty */
    bool note_is_fault;

    bool open, paused;
    float time_scale;
    uint32_t debug_parts; /* gait_debug_parts */

    /* Requests, which the caller clears. */
    bool step, save;
    const char *style;
} panel_model;

panel *panel_create(gait_error *error);
void panel_destroy(panel *p);

/* Call it every frame, open or not. It draws into the framebuffer that is bound. */
void panel_draw(panel *p, panel_model *model);
/* Whether the panel is under the cursor or being dragged, and whether it is being typed into. */
bool panel_has_mouse(const panel *p);
bool panel_has_keys(const panel *p);

#ifdef __cplusplus
}
#endif
#endif
