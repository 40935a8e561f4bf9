#include "loading.h"

#include "cli/progress.h"
#include "render/renderer.h"

#include <stdlib.h>

#define PANEL_WIDTH 440.0f
#define PANEL_HEIGHT 84.0f
#define PADDING 22.0f
#define TEXT_SIZE 16.0f
#define BAR_HEIGHT 6.0f
/* No importer says how far it has got, so the bar's light goes to and fro, at these radians a second. */
#define LIGHT_SHARE 0.25f
#define LIGHT_RATE 2.5

#define BACKDROP_COLOR 0x141C28E0u
#define TRACK_COLOR 0xFFFFFF30u
#define WORDS_COLOR 0xF4F1EAFFu
#define LIGHT_COLOR 0xF5B335FFu

typedef struct loading {
    session *game;
    const cli_options *options;
    window_size size;
    window *window;
    renderer *renderer;
    bool tried; /* if there can be no window, playing will say why */
} loading;

static bool open_session(void *context, gait_error *error)
{
    const loading *load = context;
    return session_open(load->game, load->options, error);
}

static void draw_progress(canvas *sheet, float middle_x, float middle_y, const char *doing, double seconds)
{
    char time[32];
    (void)snprintf(time, sizeof time, "%.0f s", seconds);
    float time_width = canvas_text_width(sheet, TEXT_SIZE, time);
    float width = fmaxf(PANEL_WIDTH - 2 * PADDING, canvas_text_width(sheet, TEXT_SIZE, doing) + PADDING + time_width);
    float left = middle_x - width / 2, top = middle_y - PANEL_HEIGHT / 2, line = top + PADDING + TEXT_SIZE / 2;
    canvas_panel(sheet, left - PADDING, top, width + 2 * PADDING, PANEL_HEIGHT, 10, BACKDROP_COLOR);
    canvas_text(sheet, left, line, TEXT_SIZE, WORDS_COLOR, doing);
    canvas_text(sheet, left + width - time_width, line, TEXT_SIZE, WORDS_COLOR, time);
    float bar = top + PANEL_HEIGHT - PADDING - BAR_HEIGHT, along = (float)(1 - cos(seconds * LIGHT_RATE)) / 2;
    canvas_panel(sheet, left, bar, width, BAR_HEIGHT, BAR_HEIGHT / 2, TRACK_COLOR);
    canvas_panel(sheet, left + along * width * (1 - LIGHT_SHARE), bar, width * LIGHT_SHARE, BAR_HEIGHT, BAR_HEIGHT / 2,
                 LIGHT_COLOR);
}

static void draw_screen(const loading *load, const char *doing, double seconds)
{
    window_size size = window_measure(load->window);
    render_view sky = {.forward = {{0, 0.6f, -0.8f}},
                       .up = {{0, 0.8f, 0.6f}},
                       .fov = 60,
                       .near_plane = 0.1f,
                       .haze_distance = 600,
                       .time = (float)seconds,
                       .width = size.width,
                       .height = size.height,
                       .pixel_scale = size.pixel_scale};
    renderer_begin(load->renderer, &sky);
    draw_progress(renderer_overlay(load->renderer), (float)size.width / size.pixel_scale / 2,
                  (float)size.height / size.pixel_scale / 2, doing, seconds);
    gait_error ignored;
    if (!renderer_finish(load->renderer, &ignored)) return;
    renderer_present(load->renderer);
    window_show(load->window);
}

static void show_screen(void *context, const char *doing, double seconds)
{
    loading *load = context;
    gait_error ignored;
    if (!load->tried) load->window = window_open(load->size.width, load->size.height, false, &ignored);
    if (!load->tried && load->window) load->renderer = renderer_create(false, &ignored);
    load->tried = true;
    if (!load->window) return;
    window_set_title(load->window, "Gait: loading");
    for (window_event event; window_poll(load->window, &event);) {
        if (event.kind != WINDOW_CLOSED) continue;
        /* An importer cannot be interrupted, and no output file is open yet. */
        window_close(load->window);
        _Exit(CLI_OK);
    }
    if (load->renderer) draw_screen(load, doing, seconds);
}

bool loading_open_session(session *game, const cli_options *options, window_size size, window **opened,
                          gait_error *error)
{
    loading load = {.game = game, .options = options, .size = size};
    bool good = options->screenshot || options->frames ? cli_show_work(open_session, &load, error)
                                                       : cli_watch_work(open_session, &load, show_screen, &load, error);
    if (load.renderer) renderer_destroy(load.renderer);
    *opened = load.window;
    return good;
}
