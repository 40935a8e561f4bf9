#include "stills.h"

#include "cli/output.h"
#include "cli/report.h"

#include <errno.h>
#include <limits.h>
#include <sys/stat.h>

static bool save_frame(const session *game, picture *view, window_size size, gait_error *error)
{
    const char *folder = game->options->frames;
    char path[PATH_MAX];
    unsigned long long tick = gait_world_tick(game->level.world);
    if (snprintf(path, sizeof path, "%s/%06llu.png", folder, tick) >= (int)sizeof path)
        return cli_error(error, GAIT_ERROR_ARGUMENT, "%.200s: the name is too long", folder);
    cli_output output;
    if (!cli_output_open(&output, path, error)) return false;
    if (picture_draw(view, game, NULL, size, error) && renderer_write_png(view->renderer, output.file, error))
        return cli_output_finish(&output, error);
    cli_output_abandon(&output);
    return false;
}

bool stills_play(session *game, picture *view, window_size size, gait_error *error)
{
    const char *folder = game->options->frames;
    if (folder && mkdir(folder, 0777) != 0 && errno != EEXIST)
        return cli_error(error, GAIT_ERROR_ARGUMENT, "%.200s: %s", folder, strerror(errno));
    if (!session_set_aspect(game, (float)size.width / (float)size.height, error)) return false;
    picture_animate(view, game);
    while (game->script && !session_script_is_over(game)) {
        if (!session_play_script_tick(game, error)) return false;
        picture_animate(view, game);
        if (folder && !save_frame(game, view, size, error)) return false;
    }
    return true;
}
