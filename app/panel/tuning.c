#include "panel/tuning.h"

#include "cli/report.h"

/* A step stops this far through its tick: at the result, but safe from rounding into the next. */
#define STEP_FRACTION 0.999

void tuning_start(tuning *t, session *game)
{
    *t = (tuning){.game = game, .look_button = CONTROL_NONE, .noted_revision = game->profile.revision};
    t->model = (panel_model){.settings = game->settings, .past = &game->past, .note = t->note, .time_scale = 1};
}

void tuning_stop(tuning *t)
{
    panel_destroy(t->widgets);
}

void tuning_toggle(tuning *t)
{
    gait_error error;
    if (!t->widgets && !(t->widgets = panel_create(&error))) {
        cli_warn("cannot open the panel: %s", error.message);
        return;
    }
    t->model.open = !t->model.open;
    /* With the panel gone, nothing would say why the game stands still. */
    t->model.paused = false;
}

static bool takes_press(tuning *t, int control)
{
    if (control_is_on_pad(control)) return false;
    if (control < CONTROL_FIRST_MOUSE) return panel_has_keys(t->widgets);
    if (panel_has_mouse(t->widgets)) return true;
    t->look_button = control;
    return false;
}

bool tuning_takes(tuning *t, const window_event *event)
{
    /* Releases always reach the game, so that nothing stays held. */
    if (event->kind == WINDOW_BUTTON && !event->on && event->control == t->look_button) t->look_button = CONTROL_NONE;
    if (!t->model.open) return false;
    switch (event->kind) {
    case WINDOW_BUTTON: return event->on && takes_press(t, event->control);
    case WINDOW_MOUSE: return t->look_button == CONTROL_NONE;
    case WINDOW_WHEEL: return panel_has_mouse(t->widgets);
    default: return false;
    }
}

double tuning_game_seconds(tuning *t, double seconds)
{
    const gait_clock *clock = &t->game->clock;
    bool step = t->model.step;
    t->model.step = false;
    if (step) return (1 + STEP_FRACTION - clock->fraction) / clock->tick_rate;
    return t->model.paused ? 0 : seconds * t->model.time_scale;
}

static void note(tuning *t, bool is_fault, const char *lead, const char *text)
{
    (void)snprintf(t->note, sizeof t->note, "%s%.480s", lead, text);
    t->model.note_is_fault = is_fault;
    t->noted_revision = t->game->profile.revision;
    if (is_fault) cli_warn("%s", t->note);
}

static void do_requests(tuning *t)
{
    gait_error error;
    if (t->model.style && !session_set_style(t->game, t->model.style, &error))
        note(t, true, "The style stays: ", error.message);
    if (t->model.save && session_save_profile(t->game, &error))
        note(t, false, "Saved to ", t->game->profile.path);
    else if (t->model.save)
        note(t, true, "Not saved: ", error.message);
    t->model.style = NULL;
    t->model.save = false;
}

void tuning_draw(tuning *t)
{
    const profile_file *profile = &t->game->profile;
    if (t->noted_revision != profile->revision) note(t, false, "Reloaded ", profile->path);
    if (!t->widgets) return;
    t->model.file = profile->is_stream ? NULL : profile->path;
    t->model.file_fault = profile->fault.code == GAIT_OK ? NULL : profile->fault.message;
    panel_draw(t->widgets, &t->model);
    t->game->debug_parts = t->model.debug_parts;
    do_requests(t);
}
