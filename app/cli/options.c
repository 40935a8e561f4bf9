#include "cli/options.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "cli/report.h"

gait_model_options cli_model_options(const cli_options *options)
{
    gait_model_options model = gait_model_defaults();
    model.scale = options->scale;
    model.z_up = options->z_up;
    model.ignore = options->ignore.items;
    model.ignore_count = options->ignore.count;
    return model;
}

bool cli_is_scenario(const char *path)
{
    const char *extension = strrchr(path, '.');
    return extension && strcasecmp(extension, ".json") == 0;
}

const char *cli_style(const cli_options *options, const gait_scenario *scenario, const char *fallback)
{
    return options->style ? options->style : scenario && scenario->has_style ? scenario->style : fallback;
}

static bool blame(gait_error *error, const char *source, const char *value)
{
    gait_error cause = *error;
    return cli_error(error, cause.code, "%.200s%.80s: %s", source, value, cause.message);
}

bool cli_apply_set(gait_settings *settings, const char *assignment, gait_error *error)
{
    const char *equals = strchr(assignment, '=');
    if (!equals) return cli_error(error, GAIT_ERROR_FORMAT, "expected KEY=VALUE, such as move.speed=3");
    const char *start = assignment + strspn(assignment, " "), *end = equals;
    while (end > start && end[-1] == ' ') end--;
    char key[100];
    (void)snprintf(key, sizeof key, "%.*s", (int)(end - start), start);
    return gait_settings_set_text(settings, key, equals + 1, error);
}

bool cli_configure(gait_settings *settings, const char *style, const gait_scenario *scenario,
                   const cli_options *options, gait_error *error)
{
    if (!gait_settings_set_style(settings, style, error)) return false;
    if (scenario && !gait_scenario_apply_settings(scenario, settings, error))
        return blame(error, scenario->path, ": set");
    bool scenario_agrees = gait_settings_check(settings, NULL);
    for (uint32_t i = 0; i < options->sets.count; i++)
        if (!cli_apply_set(settings, options->sets.items[i], error))
            return blame(error, "--set ", options->sets.items[i]);
    if (gait_settings_check(settings, error)) return true;
    return scenario && !scenario_agrees ? blame(error, scenario->path, ": set") : blame(error, "--set", "");
}
