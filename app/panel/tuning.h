/* Tuning while playing: the panel, the input that it takes from the game, and its hold on time. */
#ifndef APP_PANEL_TUNING_H
#define APP_PANEL_TUNING_H

#include "panel/panel.h"
#include "play/session.h"
#include "play/window.h"

typedef struct tuning {
    session *game;
    panel *widgets; /* null until it is first opened */
    panel_model model;
    char note[sizeof(gait_error)];
    uint32_t noted_revision; /* of the profile */
    int look_button;         /* held down outside the panel, or CONTROL_NONE */
} tuning;

void tuning_start(tuning *t, session *game);
void tuning_stop(tuning *t);
void tuning_toggle(tuning *t);

/* Whether an event is the panel's, and so not the game's. */
bool tuning_takes(tuning *t, const window_event *event);
/* How long to play, in a frame that really took `seconds`. */
double tuning_game_seconds(tuning *t, double seconds);
/* Draws over the finished frame, and does what the user asked for. */
void tuning_draw(tuning *t);

#endif
