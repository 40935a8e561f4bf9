/* Opening a session, with a loading screen if that takes long. */
#ifndef PLAY_LOADING_H
#define PLAY_LOADING_H

#include "session.h"
#include "window.h"

/* As session_open. If it opened a window, that is left in `*opened` for the caller to use and close,
 * even after a failure. Closing that window during the load ends the program. */
bool loading_open_session(session *game, const cli_options *options, window_size size, window **opened,
                          gait_error *error);

#endif
