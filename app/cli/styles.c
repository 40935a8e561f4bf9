#include "cli/commands.h"
#include "cli/output.h"

int styles_command(const cli_options *options)
{
    (void)options;
    for (uint32_t i = 0; gait_style_name(i); i++) printf("%-10s%s\n", gait_style_name(i), gait_style_help(i));
    return cli_finish_printing();
}
