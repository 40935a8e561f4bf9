/* A game for two, with no window. They take the lift to the terrace; once both are there, a
 * cut-scene shows the guards leaving their rounds to line up. */
#ifndef GAME_H
#define GAME_H

#include <gait/gait.h>

enum { GAME_PLAYERS = 2, GAME_GUARDS = 3, GAME_BLOCKS = 6, GAME_LIFT = 0 };

typedef struct game_block {
    gait_vec3 size, centre, colour;
} game_block;

extern const game_block GAME_LEVEL[GAME_BLOCKS];
extern const gait_vec3 GAME_PARADE[GAME_GUARDS];

typedef enum game_act { GAME_CLIMB, GAME_CUT_SCENE, GAME_FREE_PLAY } game_act;

/* All that the game itself remembers. It changes only in ticks, and never by frames. */
typedef struct game_story {
    uint32_t ticks, act_began;
    uint32_t act;               /* a game_act */
    uint32_t on_terrace;        /* bit n is player n */
    uint32_t laps[GAME_GUARDS]; /* marks reached on each guard's round */
} game_story;

typedef struct game {
    gait_world *world;
    gait_clock clock;
    gait_shape_id blocks[GAME_BLOCKS], terrace;
    gait_player *players[GAME_PLAYERS];
    gait_character *guards[GAME_GUARDS];
    game_story story;
    float fraction; /* draw everything this far through the latest tick */
} game;

/* Close it even if this fails. */
bool game_open(game *g, gait_error *error);
void game_close(game *g);
/* Puts the lift where the story has it. */
bool game_place_lift(game *g, gait_error *error);
/* Either player's `paused` pauses both. */
bool game_play_frame(game *g, const gait_input inputs[GAME_PLAYERS], double seconds, gait_error *error);

#endif
