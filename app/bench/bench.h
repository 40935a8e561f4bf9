/* `gait bench`. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "bench/site.h"
#include "cli/options.h"

/* Reads a model into an empty site. Returns the exit status, having printed any error or warnings. */
int bench_load_site(bench_site *site, const char *path, gait_model_options options);

int bench_command(const cli_options *options);

#endif
