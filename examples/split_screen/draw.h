/* Draws the game with the least OpenGL that will do. */
#ifndef DRAW_H
#define DRAW_H

#include "game.h"

/* Each player gets half of the picture, and the cut-scene all of it. */
void draw_game(const game *g, int width, int height, bool paused);

#endif
