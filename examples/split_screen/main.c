/* The split-screen game's window and keys. */
#include "draw.h"
#include "save.h"

#include <SDL.h>
#include <stdio.h>

static const char TITLE[] = "Take the lift together.  Red: WASD, Q E, Space.  Blue: arrows, comma, stop, Enter.  P "
                            "pauses.  F5 saves, F9 loads.";

enum { ACTIONS = GAIT_ACTION_JUMP + 1 };

static const struct {
    SDL_Scancode actions[ACTIONS]; /* in the order of gait_action */
    SDL_Scancode look_left, look_right;
} KEYS[GAME_PLAYERS] = {
    {{SDL_SCANCODE_W, SDL_SCANCODE_S, SDL_SCANCODE_A, SDL_SCANCODE_D, SDL_SCANCODE_SPACE},
     SDL_SCANCODE_Q,
     SDL_SCANCODE_E},
    {{SDL_SCANCODE_UP, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN},
     SDL_SCANCODE_COMMA,
     SDL_SCANCODE_PERIOD}};

static void take_key(gait_input inputs[GAME_PLAYERS], SDL_Scancode key, bool down)
{
    if (down && key == SDL_SCANCODE_P) inputs[0].paused = !inputs[0].paused;
    for (int i = 0; i < GAME_PLAYERS; i++)
        for (uint32_t action = 0; action < ACTIONS; action++)
            if (key == KEYS[i].actions[action]) gait_input_set(&inputs[i], action, down);
}

/* The window's title tells how it went. */
static void save_or_load(game *g, SDL_Window *window, bool saving)
{
    char *folder = SDL_GetPrefPath("gait", "split_screen"), path[4096], title[1024];
    snprintf(path, sizeof path, "%ssaved.game", folder ? folder : "");
    SDL_free(folder);
    gait_error error;
    if (saving ? game_save(g, path, &error) : game_load(g, path, &error))
        snprintf(title, sizeof title, "%s.  %s", saving ? "Saved" : "Loaded", TITLE);
    else
        snprintf(title, sizeof title, "Cannot %s %s", saving ? "save" : "load", error.message);
    SDL_SetWindowTitle(window, title);
}

/* False when it is time to quit. */
static bool read_devices(game *g, SDL_Window *window, gait_input inputs[GAME_PLAYERS])
{
    for (int i = 0; i < GAME_PLAYERS; i++) gait_input_next_frame(&inputs[i]);
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        bool is_key = (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) && !event.key.repeat;
        if (event.type == SDL_QUIT || (is_key && event.key.keysym.scancode == SDL_SCANCODE_ESCAPE)) return false;
        if (!is_key) continue;
        SDL_Scancode key = event.key.keysym.scancode;
        take_key(inputs, key, event.type == SDL_KEYDOWN);
        if (event.type == SDL_KEYDOWN && (key == SDL_SCANCODE_F5 || key == SDL_SCANCODE_F9))
            save_or_load(g, window, key == SDL_SCANCODE_F5);
    }
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    for (int i = 0; i < GAME_PLAYERS; i++)
        inputs[i].look_right = (float)(down[KEYS[i].look_right] - down[KEYS[i].look_left]);
    return true;
}

static bool play(game *g, SDL_Window *window, gait_error *error)
{
    gait_input inputs[GAME_PLAYERS] = {gait_input_defaults(), gait_input_defaults()};
    Uint64 before = SDL_GetPerformanceCounter();
    while (read_devices(g, window, inputs)) {
        Uint64 now = SDL_GetPerformanceCounter();
        if (!game_play_frame(g, inputs, (double)(now - before) / (double)SDL_GetPerformanceFrequency(), error))
            return false;
        before = now;
        int width, height;
        SDL_GL_GetDrawableSize(window, &width, &height);
        draw_game(g, width, height, inputs[0].paused);
        SDL_GL_SwapWindow(window);
    }
    return true;
}

static SDL_Window *open_window(void)
{
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return NULL;
    /* With no display, SDL falls back to a window that nobody could see or close. */
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0) {
        SDL_SetError("there is no display");
        return NULL;
    }
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_Window *window = SDL_CreateWindow(TITLE, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 600,
                                          SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE);
    return window && SDL_GL_CreateContext(window) ? window : NULL;
}

int main(void)
{
    SDL_Window *window = open_window();
    if (!window) {
        fprintf(stderr, "Cannot open a window: %s\n", SDL_GetError());
        return 1;
    }
    SDL_GL_SetSwapInterval(1);
    game g;
    gait_error error;
    bool played = game_open(&g, &error) && play(&g, window, &error);
    if (!played) fprintf(stderr, "%s\n", error.message);
    game_close(&g);
    SDL_Quit();
    return played ? 0 : 1;
}
