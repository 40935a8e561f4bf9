/* `gait replay`. */
#ifndef REPLAY_COMMAND_H
#define REPLAY_COMMAND_H

#include "cli/options.h"

int replay_command(const cli_options *options);

#endif
