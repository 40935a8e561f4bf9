/* What every platform plays. Each call fails if any tick does. */
#ifndef PLATFORMS_CASES_H
#define PLATFORMS_CASES_H

#include "digest.h"
#include "gait/load_scenario.h"

/* Raise this when crowd.c changes what it plays. */
enum { CROWD_REVISION = 1 };

/* Also requires the same bits of a player that is made anew from its snapshot before every tick. */
bool play_scenario(const gait_scenario *scenario, const char *style, digest *d, gait_error *error);
/* Solid characters of every style, driven by every kind of intent, and one of them predicted. */
bool play_crowd(digest *d, gait_error *error);

#endif
