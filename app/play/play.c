#include "play.h"

#include "cli/output.h"
#include "cli/report.h"
#include "loading.h"
#include "loop.h"
#include "replay/recorder.h"
#include "stills.h"

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720 };

/* Closes an output file, keeping it only if the work `succeeded`. */
static bool close_output(cli_output *output, bool succeeded, gait_error *error)
{
    if (succeeded) return cli_output_finish(output, error);
    cli_output_abandon(output);
    return false;
}

static bool take_pictures(session *game, picture *view, window_size size, gait_error *error)
{
    if (!game->options->screenshot) return stills_play(game, view, size, error);
    bindings keys = {0};
    if (!bindings_load(&keys, game->profile.current, error)) return false;
    cli_output output;
    if (!cli_output_open(&output, game->options->screenshot, error)) return false;
    bool drawn = stills_play(game, view, size, error) && picture_draw(view, game, &keys, size, error) &&
                 renderer_write_png(view->renderer, output.file, error);
    return close_output(&output, drawn, error);
}

static void print_warnings(const session *game)
{
    if (game->model) cli_warn_of_model(game->model);
    if (game->level.scenario) cli_warn_of_scenario(game->level.scenario);
}

window_size play_size_asked(const cli_options *options)
{
    if (!options->size.width) return (window_size){DEFAULT_WIDTH, DEFAULT_HEIGHT, 1};
    return (window_size){options->size.width, options->size.height, 1};
}

static bool start_tape(session *game, gait_error *error)
{
    if (!game->options->record) return true;
    level_origins origins = origins_of(game);
    game->tape = recorder_start(game->options, &origins, game->player, &game->level, error);
    return game->tape != NULL;
}

/* `*opened` may be the loading screen's window already, and is the caller's to close. */
static bool show(session *game, window **opened, gait_error *error)
{
    const cli_options *options = game->options;
    bool still = options->screenshot || options->frames;
    window_size size = play_size_asked(options);
    if (!*opened) *opened = window_open(size.width, size.height, still, error);
    window *w = *opened;
    if (!w) return false;
    if (!still) print_warnings(game);
    if (!still) game->sound = speaker_open((int)cli_whole_or(options->volume, SPEAKER_DEFAULT_VOLUME), options->mute);

    picture view = {0};
    bool shown = picture_create(&view, game, still, error) && start_tape(game, error) &&
                 (still ? take_pictures(game, &view, size, error) : loop_run(w, game, &view, error));
    shown = recorder_finish(game->tape, shown, error);
    game->tape = NULL;
    if (still && shown) print_warnings(game);
    picture_free(&view);
    speaker_close(game->sound);
    game->sound = NULL;
    return shown;
}

static bool show_and_trace(session *game, window **opened, gait_error *error)
{
    if (!game->options->trace) return show(game, opened, error);
    cli_output output;
    if (!cli_output_open(&output, game->options->trace, error)) return false;
    session_start_trace(game, output.file);
    return close_output(&output, show(game, opened, error), error);
}

static bool is_an_input(const session *game, const char *path)
{
    bool same = cli_same_file(path, game->options->operand) || cli_same_file(path, game->options->script);
    same |= cli_same_file(path, game->options->model) || cli_same_file(path, game->options->profile);
    const gait_scenario *shapes = game->level.scenario;
    for (uint32_t i = 0; shapes && i < shapes->model_count; i++) same |= cli_same_file(path, shapes->models[i]->path);
    return same;
}

static int play(session *game, window **opened)
{
    const char *picture_path = game->options->screenshot, *trace_path = game->options->trace;
    if (game->options->frames && !game->script) return cli_misuse("--frames needs a --script to play");
    if (is_an_input(game, picture_path)) return cli_misuse("--screenshot %s would overwrite an input", picture_path);
    if (is_an_input(game, trace_path)) return cli_misuse("--trace %s would overwrite an input", trace_path);
    if (picture_path && trace_path && (!strcmp(picture_path, trace_path) || cli_same_file(picture_path, trace_path)))
        return cli_misuse("--screenshot and --trace both name %s", trace_path);
    gait_error error;
    return show_and_trace(game, opened, &error) ? CLI_OK : cli_fail("%s", error.message);
}

int play_command(const cli_options *options)
{
    gait_error error;
    session game;
    window *opened = NULL;
    bool loaded = loading_open_session(&game, options, play_size_asked(options), &opened, &error);
    int status = loaded ? play(&game, &opened) : cli_fail("%s", error.message);
    window_close(opened);
    session_close(&game);
    return status;
}
