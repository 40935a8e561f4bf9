/* Plays a recording's inputs again, and compares every tick with what it holds. */
#ifndef REPLAY_VERIFY_H
#define REPLAY_VERIFY_H

#include "play/session.h"
#include "replay.h"

/* `game` is newly opened in its level. The error names the first tick that differs. */
bool replay_verify(const replay *r, session *game, gait_error *error);
/* Passes over settings that this version lacks. False if a value is refused; the rest still apply. */
bool replay_apply_settings(const replay_settings *changes, gait_settings *settings, gait_error *error);

#endif
