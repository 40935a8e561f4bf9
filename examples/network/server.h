/* The authority: it plays a tick whether or not that tick's command has come. */
#ifndef SERVER_H
#define SERVER_H

#include "arena.h"
#include "link.h"

typedef struct server {
    arena level;
    udp_link *link;
    gait_character *player;
    gait_command commands[ARENA_HISTORY];  /* tick n's is at n % ARENA_HISTORY... */
    uint32_t command_ticks[ARENA_HISTORY]; /* ...if this says n */
    gait_command latest;
    uint32_t client_age;
    gait_vec3 knock;      /* set this to hit the player in the next tick */
    gait_vec3 guard_mark; /* where the guard walks to */
    uint32_t guessed;     /* ticks played without their command */
    uint32_t refused;     /* packets */
} server;

/* Close it even if this fails. */
bool server_open(server *s, udp_link *link, gait_error *error);
void server_close(server *s);
bool server_tick(server *s, gait_error *error);

#endif
