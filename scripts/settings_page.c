/* Prints docs/settings.md from the settings table. `make docs` runs it. */
#include "gait/profile.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_VALUE = 32, LONGEST_PROFILE = 65536 };

static const char INTRODUCTION[] =
    "# Settings\n\n"
    "<!-- Generated from src/settings/table.def by `make docs`. -->\n\n"
    "Every setting, with its value in `plain` and in each [style](styles.md) that differs. Set one with\n"
    "`--set move.speed=3`, in a [profile or the panel](tuning.md), or in C with\n"
    "`gait_settings_set(settings, \"move.speed\", 3, &error)`. `gait/setting_ids.h` has a constant for each.\n\n"
    "A half-life is the time in which half of a gap closes. A mask has a bit for each of the 32 layers.\n";

/* As a profile spells it. */
static void spell(const char *style, const gait_setting_info *info, char value[LONGEST_VALUE])
{
    static char text[LONGEST_PROFILE];
    gait_settings *settings = gait_settings_create(style, NULL, NULL);
    size_t length = gait_settings_print(settings, text, sizeof text);
    gait_profile *profile = length < sizeof text ? gait_profile_create(text, length, NULL, NULL) : NULL;
    const gait_profile_entry *entry = gait_profile_next(profile, NULL, NULL);
    while (entry && entry->setting != info->id) entry = gait_profile_next(profile, NULL, entry);
    if (!entry) abort();
    (void)snprintf(value, LONGEST_VALUE, "%s", entry->value);
    gait_profile_destroy(profile);
    gait_settings_destroy(settings);
}

static void print_range(const gait_setting_info *info)
{
    if (info->type == GAIT_TYPE_FLAG) printf("true, false");
    if (info->type == GAIT_TYPE_MASK) printf("a mask");
    if (info->type == GAIT_TYPE_WHOLE) printf("whole, ");
    if (info->type == GAIT_TYPE_NUMBER || info->type == GAIT_TYPE_WHOLE)
        printf("%.9g to %.9g%s%s", info->low, info->high, *info->unit ? " " : "", info->unit);
    for (uint32_t mode = 0; mode < info->mode_count; mode++) printf("%s%s", mode ? ", " : "", info->modes[mode]);
}

static void print_row(const gait_setting_info *info)
{
    char plain[LONGEST_VALUE], value[LONGEST_VALUE];
    spell(NULL, info, plain);
    printf("| `%s` | %s | ", info->name, info->help);
    print_range(info);
    printf(" | %s |", plain);
    const char *separator = "";
    for (uint32_t style = 1; gait_style_name(style); style++) {
        spell(gait_style_name(style), info, value);
        if (strcmp(value, plain) == 0) continue;
        printf("%s `%s` %s", separator, gait_style_name(style), value);
        separator = ",";
    }
    printf(" |\n");
}

int main(void)
{
    printf("%s", INTRODUCTION);
    const char *previous = "";
    gait_setting_info info = gait_setting_info_empty();
    for (uint32_t i = 0; gait_setting_at(i, &info, NULL); i++) {
        size_t group = strcspn(info.name, ".");
        if (strncmp(previous, info.name, group + 1) != 0)
            printf("\n## %.*s\n\n| setting | meaning | values | `plain` | other styles |\n|---|---|---|---|---|\n",
                   (int)group, info.name);
        print_row(&info);
        previous = info.name;
    }
    return fflush(stdout) != 0 || ferror(stdout);
}
