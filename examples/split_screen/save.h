/* The saved game: the story, and a snapshot of every player and guard. */
#ifndef SAVE_H
#define SAVE_H

#include "game.h"

/* Call these between frames. A failure leaves both the file and the game as they were. */
bool game_save(const game *g, const char *path, gait_error *error);
bool game_load(game *g, const char *path, gait_error *error);

#endif
