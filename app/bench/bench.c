#include "bench/bench.h"

#include <stdlib.h>

#include "bench/crowd.h"
#include "bench/starts.h"
#include "cli/output.h"
#include "cli/progress.h"

typedef struct site_load {
    bench_site *site;
    const char *path;
    gait_model_options options;
    gait_model *model;
} site_load;

static bool read_site(void *context, gait_error *error)
{
    site_load *load = context;
    cli_stage_reading(load->path);
    load->model = gait_model_load(load->path, &load->options, error);
    if (!load->model) return false;
    cli_stage("Welding %u triangles", load->model->triangle_count);
    bench_site_add_model(load->site, load->model);
    return true;
}

int bench_load_site(bench_site *site, const char *path, gait_model_options options)
{
    if (cli_is_scenario(path)) return cli_fail("%s: a crowd needs a glTF, GLB, OBJ or FBX model, not a scenario", path);
    gait_error error;
    options.textures = false;
    site_load load = {site, path, options, NULL};
    if (!cli_show_work(read_site, &load, &error)) return cli_fail("%s", error.message);
    gait_model *model = load.model;
    if (site->triangle_count) cli_warn_of_model(model);
    gait_model_destroy(model);
    return site->triangle_count ? CLI_OK : cli_fail("%s: no floor for a crowd: every node is ignored", path);
}

static int print_result(FILE *to, const bench_result *result)
{
    (void)fprintf(to,
                  "us_per_step=%.3f build_ms=%.2f triangle_bytes=%.1f character_bytes=%.0f grounded=%.4f "
                  "distance=%.2f respawns=%llu\n",
                  result->step_us, result->build_ms, result->triangle_bytes, result->character_bytes, result->grounded,
                  result->distance, (unsigned long long)result->respawns);
    return cli_finish_printing();
}

static int run_plan(bench_plan *plan, const cli_options *options)
{
    gait_error error;
    cli_output trace = {0};
    if (options->trace && !cli_output_open(&trace, options->trace, &error)) return cli_fail("%s", error.message);
    plan->trace = trace.file;
    FILE *summary = trace.file == stdout ? stderr : stdout;
    bench_result result;
    if (!bench_run(&BENCH_DRIVER, plan, &result, &error)) {
        if (options->trace) cli_output_abandon(&trace);
        return cli_fail("%s: %s", options->operand, error.message);
    }
    if (options->trace && !cli_output_finish(&trace, &error)) return cli_fail("%s", error.message);
    return print_result(summary, &result);
}

static int run_on_site(const bench_site *site, const cli_options *options)
{
    bench_plan plan = {.site = site,
                       .characters = cli_whole_or(options->characters, BENCH_CHARACTERS),
                       .ticks = cli_whole_or(options->ticks, BENCH_TICKS),
                       .seed = cli_whole_or(options->seed, BENCH_SEED),
                       .threads = cli_whole_or(options->threads, 0),
                       .collide = options->collide};
    gait_error error;
    gait_vec3 *starts = bench_find_starts(site, plan.characters, plan.seed, &error);
    if (!starts)
        return cli_fail("%s: %s%s", options->operand, error.message,
                        error.code == GAIT_ERROR_NOT_FOUND ? "; does it need --scale or --up?" : "");
    plan.starts = starts;
    int status = run_plan(&plan, options);
    free(starts);
    return status;
}

int bench_command(const cli_options *options)
{
    if (cli_same_file(options->trace, options->operand))
        return cli_misuse("--trace %s would overwrite the level", options->trace);
    bench_site site = {0};
    int status = bench_load_site(&site, options->operand, cli_model_options(options));
    if (status == CLI_OK) status = run_on_site(&site, options);
    bench_site_free(&site);
    return status;
}
