/* Stands in for a game's own level and renderer. */
#ifndef SCENE_H
#define SCENE_H

#include <SDL.h>
#include <gait/gait.h>

bool scene_build(gait_world *world, gait_error *error);
void scene_draw(SDL_Window *window, gait_player *player);

#endif
