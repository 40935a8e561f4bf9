#include "choices.h"

#include "cli/report.h"
#include "nearest.h"

#include <math.h>
#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { TURN_KEY = ROLE_COUNT, HIDE_KEY, KEY_COUNT };

static bool keep_entry(clip_choices *choices, const gait_profile_entry *entry, gait_error *error)
{
    const char *keys[KEY_COUNT] = {[TURN_KEY] = "turn", [HIDE_KEY] = "hide"};
    memcpy(keys, ROLE_NAMES, sizeof ROLE_NAMES);
    int key = 0;
    while (key < KEY_COUNT && strcmp(keys[key], entry->key) != 0) key++;
    if (key == KEY_COUNT)
        return cli_error(error, GAIT_ERROR_FORMAT, "line %u: [clips] has no key \"%.60s\"; did you mean \"%s\"?",
                         entry->line, entry->key, gait_nearest_name(entry->key, keys, KEY_COUNT, sizeof *keys));
    const gait_profile_entry **slot = key == TURN_KEY   ? &choices->turn
                                      : key == HIDE_KEY ? &choices->hide
                                                        : &choices->clips[key];
    if (*slot)
        return cli_error(error, GAIT_ERROR_FORMAT, "line %u: \"%s\" was already given on line %u", entry->line,
                         entry->key, (*slot)->line);
    if (entry->value[0]) *slot = entry;
    return true;
}

bool clip_choices_read(clip_choices *choices, const gait_profile *profile, gait_error *error)
{
    *choices = (clip_choices){0};
    for (const gait_profile_entry *entry = NULL; (entry = gait_profile_next(profile, "clips", entry));)
        if (!keep_entry(choices, entry, error)) return false;
    if (!choices->turn) return true;
    char *end;
    choices->turn_degrees = strtof(choices->turn->value, &end);
    return (!*end && fabsf(choices->turn_degrees) <= 360) ||
           cli_error(error, GAIT_ERROR_FORMAT, "line %u: turn must be degrees from -360 to 360, not \"%.60s\"",
                     choices->turn->line, choices->turn->value);
}

bool clip_choices_check(const gait_profile *profile, gait_error *error)
{
    clip_choices choices;
    return clip_choices_read(&choices, profile, error);
}

void clip_choices_print(FILE *file)
{
    (void)fputs("[clips]\n# For --model: the clip that plays each role, or none. Left empty, it is matched by name.\n",
                file);
    for (int role = 0; role < ROLE_COUNT; role++) (void)fprintf(file, "%s =\n", ROLE_NAMES[role]);
    (void)fputs("# Degrees to turn a model that does not face +Z. Left empty, its walk shows the way.\nturn =\n"
                "# Nodes not to draw, such as: *Shield*, Cape\nhide =\n",
                file);
}

bool clip_choices_find(const gait_profile_entry *entry, const gait_rig *rig, const gait_rig_clip **clip,
                       gait_error *error)
{
    *clip = NULL;
    for (uint32_t i = 0; i < rig->clip_count; i++) {
        const char *name = gait_rig_clip_at(rig, i)->name, *bar = strrchr(name, '|');
        bool alike = strcasecmp(name, entry->value) == 0 || (bar && strcasecmp(bar + 1, entry->value) == 0);
        if (strcmp(name, entry->value) == 0 || (alike && !*clip)) *clip = gait_rig_clip_at(rig, i);
    }
    if (*clip || strcasecmp(entry->value, "none") == 0) return true;
    const char **names = NULL;
    for (uint32_t i = 0; i < rig->clip_count; i++) arrput(names, gait_rig_clip_at(rig, i)->name);
    const char *nearest = gait_nearest_name(entry->value, names, arrlenu(names), sizeof *names);
    arrfree(names);
    if (!nearest) return cli_error(error, GAIT_ERROR_FORMAT, "line %u: the model has no clips", entry->line);
    return cli_error(error, GAIT_ERROR_FORMAT, "line %u: the model has no clip \"%.80s\"; did you mean \"%.80s\"?",
                     entry->line, entry->value, nearest);
}
