/* `gait play`. */
#ifndef PLAY_PLAY_H
#define PLAY_PLAY_H

#include "cli/options.h"

/* Returns the exit status. */
int play_command(const cli_options *options);

#endif
