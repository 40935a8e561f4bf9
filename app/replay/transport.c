#include "transport.h"

#include <SDL_scancode.h>
#include <stdio.h>

enum { SLOWEST_GEAR = -4, FASTEST_GEAR = 4 };

#define SKIP_SECONDS 1.0
#define LONG_SKIP_SECONDS 10.0
#define REPEAT_DELAY 0.45
#define REPEAT_INTERVAL 0.06

#define MARGIN 16.0f
#define PADDING 16.0f
#define PANEL_HEIGHT 92.0f
#define BAR_HEIGHT 6.0f
#define KNOB 16.0f
#define TEXT_SIZE 15.0f
#define HINT_SIZE 13.0f

#define PANEL_COLOR 0x141C28D8u
#define TEXT_COLOR 0xF4F1EAFFu
#define HINT_COLOR 0xF4F1EAA8u
#define BAR_COLOR 0xFFFFFF38u
#define PLAYED_COLOR 0xF5B335FFu
#define LOST_COLOR 0xFF7A6BFFu

static const char *const HINTS[] = {"Space  pause",    ", .  step", "Left Right  1 s", "Up Down  speed",
                                    "PgUp PgDn  10 s", "Home End",  "H  hide",         "Esc  quit"};

static void go_to(transport *t, double moment)
{
    t->moment = fmax(0, fmin(moment, (double)t->r->last_tick));
}

static void skip(transport *t, double seconds)
{
    go_to(t, t->moment + seconds * t->r->header.tick_rate);
}

static void step_to(transport *t, double tick)
{
    t->paused = true;
    go_to(t, tick);
}

static bool is_at_end(const transport *t)
{
    return t->moment >= (double)t->r->last_tick;
}

static void toggle_pause(transport *t)
{
    t->paused = !t->paused;
    go_to(t, t->paused ? round(t->moment) : is_at_end(t) ? 0 : t->moment);
}

/* Returns whether holding the key repeats it. */
static bool press(transport *t, int control)
{
    switch (control) {
    case SDL_SCANCODE_COMMA: step_to(t, ceil(t->moment) - 1); return true;
    case SDL_SCANCODE_PERIOD: step_to(t, floor(t->moment) + 1); return true;
    case SDL_SCANCODE_LEFT: skip(t, -SKIP_SECONDS); return true;
    case SDL_SCANCODE_RIGHT: skip(t, SKIP_SECONDS); return true;
    case SDL_SCANCODE_PAGEUP: skip(t, -LONG_SKIP_SECONDS); return true;
    case SDL_SCANCODE_PAGEDOWN: skip(t, LONG_SKIP_SECONDS); return true;
    case SDL_SCANCODE_HOME: go_to(t, 0); break;
    case SDL_SCANCODE_END: go_to(t, INFINITY); break;
    case SDL_SCANCODE_UP: t->gear += t->gear < FASTEST_GEAR; break;
    case SDL_SCANCODE_DOWN: t->gear -= t->gear > SLOWEST_GEAR; break;
    case SDL_SCANCODE_SPACE: toggle_pause(t); break;
    case SDL_SCANCODE_H: t->hidden = !t->hidden; break;
    case SDL_SCANCODE_ESCAPE:
    case SDL_SCANCODE_F10: t->quit = true; break;
    default: break;
    }
    return false;
}

static float panel_top(vec2s sheet)
{
    return sheet.y - MARGIN - PANEL_HEIGHT;
}

static float bar_width(vec2s sheet)
{
    return fmaxf(sheet.x - 2 * (MARGIN + PADDING), 1);
}

static void handle_button(transport *t, const window_event *event, bool on_panel)
{
    if (event->control == CONTROL_FIRST_MOUSE) {
        t->dragging = event->on && on_panel;
    } else if (event->on) {
        t->held = press(t, event->control) ? event->control : CONTROL_NONE;
        t->held_seconds = REPEAT_DELAY;
    } else if (event->control == t->held) {
        t->held = CONTROL_NONE;
    }
}

void transport_handle(transport *t, const window_event *event, vec2s cursor, vec2s sheet)
{
    bool was_dragging = t->dragging;
    if (event->kind == WINDOW_CLOSED) t->quit = true;
    if (event->kind == WINDOW_WHEEL) step_to(t, round(t->moment - event->up));
    if (event->kind == WINDOW_BUTTON) handle_button(t, event, !t->hidden && cursor.y >= panel_top(sheet));
    if (t->dragging || was_dragging)
        go_to(t, round((cursor.x - MARGIN - PADDING) / bar_width(sheet) * (double)t->r->last_tick));
}

void transport_advance(transport *t, double seconds)
{
    seconds = fmin(seconds, GAIT_MAX_FRAME_SECONDS);
    t->held_seconds -= seconds;
    if (t->held && t->held_seconds <= 0) {
        press(t, t->held);
        t->held_seconds = REPEAT_INTERVAL;
    }
    if (t->paused || t->dragging) return;
    skip(t, ldexp(seconds, t->gear));
    t->paused = is_at_end(t);
}

enum { CLOCK_CHARACTERS = 32 };

static const char *clock_text(const transport *t, double ticks, char text[CLOCK_CHARACTERS])
{
    long long hundredths = llround(ticks * 100 / t->r->header.tick_rate);
    (void)snprintf(text, CLOCK_CHARACTERS, "%lld:%02lld.%02lld", hundredths / 6000, hundredths / 100 % 60,
                   hundredths % 100);
    return text;
}

void transport_describe(const transport *t, char *text, size_t size)
{
    char now[CLOCK_CHARACTERS], length[CLOCK_CHARACTERS];
    (void)snprintf(text, size, "%s / %s, tick %.0f, %gx%s", clock_text(t, t->moment, now),
                   clock_text(t, (double)t->r->last_tick, length), ceil(t->moment), ldexp(1, t->gear),
                   t->paused ? ", paused" : "");
}

static void draw_bar(const transport *t, canvas *overlay, float left, float middle, float width)
{
    float played = t->r->last_tick ? width * (float)(t->moment / (double)t->r->last_tick) : width;
    canvas_panel(overlay, left, middle - BAR_HEIGHT / 2, width, BAR_HEIGHT, BAR_HEIGHT / 2, BAR_COLOR);
    canvas_panel(overlay, left, middle - BAR_HEIGHT / 2, fmaxf(played, BAR_HEIGHT), BAR_HEIGHT, BAR_HEIGHT / 2,
                 PLAYED_COLOR);
    if (t->r->ending != REPLAY_WHOLE) canvas_panel(overlay, left + width, middle - KNOB / 2, 3, KNOB, 1, LOST_COLOR);
    canvas_panel(overlay, left + played - KNOB / 2, middle - KNOB / 2, KNOB, KNOB, KNOB / 2, TEXT_COLOR);
}

/* As many as fit. */
static void draw_hints(canvas *overlay, float left, float middle, float right)
{
    for (size_t i = 0; i < sizeof HINTS / sizeof *HINTS; i++) {
        float width = canvas_text_width(overlay, HINT_SIZE, HINTS[i]);
        if (left + width > right) return;
        canvas_text(overlay, left, middle, HINT_SIZE, HINT_COLOR, HINTS[i]);
        left += width + 1.5f * PADDING;
    }
}

void transport_draw(const transport *t, canvas *overlay, vec2s sheet, const char *style)
{
    static const char *const endings[] = {
        [REPLAY_WHOLE] = "", [REPLAY_CUT] = ", cut short", [REPLAY_DAMAGED] = ", damaged"};
    if (t->hidden) return;
    float top = panel_top(sheet), left = MARGIN + PADDING, width = bar_width(sheet), line = top + 22;
    canvas_panel(overlay, MARGIN, top, width + 2 * PADDING, PANEL_HEIGHT, 10, PANEL_COLOR);
    char text[128];
    transport_describe(t, text, sizeof text);
    canvas_text(overlay, left, line, TEXT_SIZE, TEXT_COLOR, text);
    (void)snprintf(text, sizeof text, "%.32s%s", style, endings[t->r->ending]);
    canvas_text(overlay, left + width - canvas_text_width(overlay, TEXT_SIZE, text), line, TEXT_SIZE,
                t->r->ending == REPLAY_WHOLE ? PLAYED_COLOR : LOST_COLOR, text);
    draw_bar(t, overlay, left, top + PANEL_HEIGHT / 2 + 1, width);
    draw_hints(overlay, left, top + PANEL_HEIGHT - 19, left + width);
}
