/* The player's side: it plays ahead of the server, by enough for its commands to arrive in time. */
#ifndef CLIENT_H
#define CLIENT_H

#include "arena.h"
#include "link.h"

typedef struct client {
    arena level;
    udp_link *link;
    gait_player *player;
    gait_predictor *predictor;
    gait_command commands[ARENA_REPEATS]; /* tick n's is at n % ARENA_REPEATS */
    uint32_t command_count;
    uint32_t age;      /* calls of client_tick */
    uint32_t heard;    /* the tick of the newest snapshot; 0 until it has joined */
    uint32_t due_tick; /* what it should be playing now */
    uint32_t corrections, refused;
} client;

/* Close it even if this fails. */
bool client_open(client *c, udp_link *link, gait_error *error);
void client_close(client *c);
/* Afterwards, the player has the view, pose and events to show. */
bool client_tick(client *c, const gait_input *input, gait_error *error);

#endif
