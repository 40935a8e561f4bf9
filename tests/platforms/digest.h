/* A running hash of all that a game can see of a case, tick by tick. */
#ifndef PLATFORMS_DIGEST_H
#define PLATFORMS_DIGEST_H

#include "gait/gait.h"

typedef struct digest {
    uint64_t hash;
    uint32_t stances, events; /* bit n: n was seen */
    bool traced;              /* print the hash after every tick */
    bool not_finite;
} digest;

digest digest_begin(void);
void digest_word(digest *d, uint64_t word);
/* Its state's hash, its pose in mid-tick and at the end, and its events. */
bool digest_character(digest *d, const gait_character *character, gait_error *error);
/* The same, with the player's own hash and its view. */
bool digest_player(digest *d, const gait_player *player, gait_error *error);
/* Fails if any value so far was not finite: the bits of a NaN differ between processors. */
bool digest_end_tick(const digest *d, uint64_t tick, gait_error *error);

#endif
