/* `gait play`. */
#ifndef PLAY_PLAY_H
#define PLAY_PLAY_H

#include "cli/options.h"
#include "window.h"

/* Returns the exit status. */
int play_command(const cli_options *options);
/* --size, or the default. */
window_size play_size_asked(const cli_options *options);

#endif
