/* Reads a tick off a running game, for recording it or for checking it against a recording. */
#ifndef REPLAY_SAMPLE_H
#define REPLAY_SAMPLE_H

#include "format.h"
#include "gait/player.h"
#include "play/level.h"

/* Fills in the header's counts. */
void sample_measure(replay_header *header, const level *place);
/* Call it after gait_player_end_frame(player, 1). */
void sample_take(replay_tick *tick, const gait_player *player, const level *place);
/* The shapes of the movers, in turn; start `*next` at 0. It gives 0 past the last. */
gait_shape_id sample_mover(const level *place, size_t *next);

#endif
