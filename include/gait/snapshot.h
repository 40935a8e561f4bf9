/* Commands and whole states as bytes, for networks, saved games and replays.
 *
 * The bytes are the same on every platform, and later versions of Gait read them. Any bytes at all
 * give an error or a valid state. A snapshot holds neither the settings nor the world. */
#ifndef GAIT_SNAPSHOT_H
#define GAIT_SNAPSHOT_H

#include "player.h"

#ifdef __cplusplus
extern "C" {
#endif

#define GAIT_COMMAND_BYTES 16
/* Enough for a snapshot of either kind, unless the character is inside more than eight triggers. */
#define GAIT_SNAPSHOT_BYTES 2048

/* Two libraries with the same rules version give the same bits from the same state and inputs. */
GAIT_API uint32_t gait_rules_version(void);

GAIT_API bool gait_command_pack(const gait_command *command, uint8_t bytes[GAIT_COMMAND_BYTES], gait_error *error);
GAIT_API bool gait_command_unpack(const void *bytes, size_t size, gait_command *command, gait_error *error);

/* Save and restore between ticks: after the character's step, and before the next gait_world_step.
 *
 * `*size` gets the snapshot's length, also when that is more than `capacity` and the call fails with
 * GAIT_ERROR_LIMIT. Null `bytes` with a capacity of 0 only measures. */
GAIT_API bool gait_character_save(const gait_character *character, void *bytes, size_t capacity, size_t *size,
                                  gait_error *error);
/* Takes a snapshot of either kind. The character keeps its key; shapes are matched by theirs. */
GAIT_API bool gait_character_restore(gait_character *character, const void *bytes, size_t size, gait_error *error);
/* Equal for characters whose snapshots are equal. 0 for null. */
GAIT_API uint64_t gait_character_hash(const gait_character *character);

/* A character's snapshot, and with it the camera, waiting input and orders, and the spawn point. */
GAIT_API bool gait_player_save(const gait_player *player, void *bytes, size_t capacity, size_t *size,
                               gait_error *error);
GAIT_API bool gait_player_restore(gait_player *player, const void *bytes, size_t size, gait_error *error);
GAIT_API uint64_t gait_player_hash(const gait_player *player);

#ifdef __cplusplus
}
#endif
#endif
