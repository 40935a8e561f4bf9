/* A trace: CSV with a row for each tick (docs/scenarios.md). */
#ifndef APP_CLI_TRACE_H
#define APP_CLI_TRACE_H

#include <stdio.h>

#include "gait/player.h"

void trace_write_header(FILE *file);
/* `offset`, which may be null, takes positions back to the coordinates of a recentred model's file. */
void trace_write_row(FILE *file, double seconds, const gait_player *player, const double offset[3]);
void trace_write_state(FILE *file, double seconds, const gait_pose *pose, const gait_view *view,
                       const double offset[3]);

#endif
