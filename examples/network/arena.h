/* What the client and the server must agree on: the level, its motion, the settings, the keys and
 * the packets. Each packet starts with `arena_protocol()`, and its numbers are 32 bits.
 *
 *   to the server   the client's age in ticks, a tick, a count, and the commands from that tick on
 *   to the client   that age by now, the tick just played, and two snapshots, each after its size */
#ifndef ARENA_H
#define ARENA_H

#include <gait/gait.h>

enum { ARENA_TICK_RATE = 60, ARENA_PLAYER_KEY = 1, ARENA_GUARD_KEY = 2 };
/* Each packet repeats this many commands, so a lost packet loses none. */
enum { ARENA_REPEATS = 16 };
/* The most ticks that a client can be ahead of the snapshots. */
enum { ARENA_HISTORY = 128 };

typedef struct arena {
    gait_world *world;
    gait_settings *settings;
    gait_shape_id lift, turntable;
    gait_character *guard;
    uint32_t tick; /* the latest played */
} arena;

/* Builds that would play differently do not hear each other. */
uint32_t arena_protocol(void);

/* The player starts at the origin, on the lift. Close it even if this fails. */
bool arena_open(arena *a, gait_error *error);
void arena_close(arena *a);
/* Moves the shapes through the next tick, and steps the world. */
bool arena_step(arena *a, gait_error *error);
/* Puts the shapes where they are at the end of `tick`. */
bool arena_skip_to(arena *a, uint32_t tick, gait_error *error);

#endif
