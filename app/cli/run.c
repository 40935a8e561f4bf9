#include <stdlib.h>

#include "cli/commands.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/trace.h"
#include "replay/recorder.h"

typedef struct runner {
    const gait_scenario *scenario;
    profile_file profile;
    gait_settings *settings;
    gait_world *world;
    gait_shape_id *shapes;
    gait_player *player;
    recorder *tape;
} runner;

static bool set_stage(void *context, gait_error *error)
{
    runner *run = context;
    cli_stage("Building the world");
    const gait_scenario *scenario = run->scenario;
    gait_world_def world = gait_world_defaults();
    world.tick_rate = scenario->tick_rate;
    if (!(run->world = gait_world_create(&world, error))) return false;
    run->shapes = calloc((size_t)scenario->shape_count + 1, sizeof *run->shapes);
    if (!run->shapes) return cli_error(error, GAIT_ERROR_MEMORY, "out of memory");
    if (!gait_scenario_add_shapes(scenario, run->world, run->shapes, error)) return false;

    gait_player_def player = gait_player_defaults();
    player.settings = run->settings;
    player.position = scenario->start;
    player.yaw = scenario->start_yaw;
    player.up = scenario->start_up;
    run->player = gait_player_create(run->world, &player, error);
    return run->player != NULL;
}

static bool play_tick(const runner *run, uint64_t tick, gait_error *error)
{
    gait_input input = gait_input_defaults();
    gait_scenario_input(run->scenario, tick, &input);
    return recorder_begin_frame(run->tape, run->player, &input, NULL, error) &&
           gait_scenario_pose_shapes(run->scenario, run->world, run->shapes, error) &&
           gait_scenario_pose_targets(run->scenario, run->world, gait_player_camera(run->player), error) &&
           gait_world_step(run->world, error) && gait_player_step(run->player, error) &&
           gait_player_end_frame(run->player, 1, error) && recorder_end_tick(run->tape, error);
}

static int write_trace(const runner *run, const char *path)
{
    gait_error error;
    cli_output output;
    if (!cli_output_open(&output, path, &error)) return cli_fail("%s", error.message);
    trace_write_header(output.file);
    trace_write_row(output.file, 0, run->player, NULL);
    for (uint64_t tick = 0; tick < run->scenario->tick_count && !ferror(output.file); tick++) {
        double seconds = (double)(tick + 1) / run->scenario->tick_rate;
        if (!play_tick(run, tick, &error)) {
            cli_output_abandon(&output);
            return cli_fail("%s: at %g s: %s", run->scenario->path, seconds, error.message);
        }
        trace_write_row(output.file, seconds, run->player, NULL);
    }
    return cli_output_finish(&output, &error) ? CLI_OK : cli_fail("%s", error.message);
}

static int run_scenario(runner *run, const cli_options *options)
{
    const gait_scenario *scenario = run->scenario;
    bool overwrites = cli_same_file(options->trace, scenario->path);
    for (uint32_t i = 0; i < scenario->model_count; i++)
        overwrites |= cli_same_file(options->trace, scenario->models[i]->path);
    if (overwrites) return cli_misuse("--trace %s would overwrite the scenario or one of its models", options->trace);
    if (cli_same_file(options->trace, options->profile))
        return cli_misuse("--trace %s would overwrite the profile", options->trace);

    gait_error error;
    cli_sources sources = {"plain", scenario, &run->profile, &options->sets, options->style};
    run->settings = gait_settings_create(NULL, NULL, &error);
    if (!run->settings || !profile_file_open(&run->profile, options->profile, &error) ||
        !cli_configure(run->settings, &sources, &error))
        return cli_fail("%s", error.message);
    if (!cli_show_work(set_stage, run, &error)) return cli_fail("%s: %s", scenario->path, error.message);
    level_origins origins = {.script = scenario, .bare = true};
    level place = {.world = run->world, .scenario = scenario, .scenario_shapes = run->shapes};
    if (options->record && !(run->tape = recorder_start(options, &origins, run->player, &place, &error)))
        return cli_fail("%s", error.message);
    int status = write_trace(run, options->trace);
    if (!recorder_finish(run->tape, status == CLI_OK, &error) && status == CLI_OK) return cli_fail("%s", error.message);
    if (status == CLI_OK) cli_warn_of_scenario(scenario);
    return status;
}

typedef struct scenario_load {
    const cli_options *options;
    gait_scenario *scenario;
} scenario_load;

static bool read_scenario(void *context, gait_error *error)
{
    scenario_load *load = context;
    gait_model_options models = cli_model_options(load->options);
    models.textures = false;
    cli_stage_reading(load->options->operand);
    load->scenario = gait_scenario_load(load->options->operand, &models, error);
    return load->scenario != NULL;
}

int run_command(const cli_options *options)
{
    gait_error error;
    scenario_load load = {options, NULL};
    if (!cli_show_work(read_scenario, &load, &error)) return cli_fail("%s", error.message);
    gait_scenario *scenario = load.scenario;

    runner run = {.scenario = scenario};
    int status = run_scenario(&run, options);
    gait_player_destroy(run.player);
    gait_world_destroy(run.world);
    gait_settings_destroy(run.settings);
    profile_file_close(&run.profile);
    free(run.shapes);
    gait_scenario_destroy(scenario);
    return status;
}
