#include "cli/commands.h"
#include "cli/output.h"
#include "cli/report.h"
#include "profile/file.h"

static int print_style(const char *name)
{
    gait_error error;
    gait_settings *settings = gait_settings_create(name, NULL, &error);
    if (!settings) return cli_misuse("%s", error.message);
    bool printed = profile_print_whole(settings, stdout, &error);
    gait_settings_destroy(settings);
    return printed ? cli_finish_printing() : cli_fail("%s", error.message);
}

int styles_command(const cli_options *options)
{
    if (options->operand) return print_style(options->operand);
    for (uint32_t i = 0; gait_style_name(i); i++) printf("%-10s%s\n", gait_style_name(i), gait_style_help(i));
    return cli_finish_printing();
}
