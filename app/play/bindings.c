#include "bindings.h"

#include <stdio.h>
#include <strings.h>

static const struct {
    const char *control;
    int action;
} defaults[] = {
    {"W", GAIT_ACTION_FORWARD},       {"A", GAIT_ACTION_LEFT},         {"S", GAIT_ACTION_BACK},
    {"D", GAIT_ACTION_RIGHT},         {"Up", GAIT_ACTION_FORWARD},     {"Left", GAIT_ACTION_LEFT},
    {"Down", GAIT_ACTION_BACK},       {"Right", GAIT_ACTION_RIGHT},    {"Space", GAIT_ACTION_JUMP},
    {"Left Shift", GAIT_ACTION_RUN},  {"C", GAIT_ACTION_CROUCH},       {"Right Mouse", GAIT_ACTION_ORBIT},
    {"Left Mouse", GAIT_ACTION_GRAB}, {"Left Ctrl", GAIT_ACTION_GRAB}, {"Escape", GAIT_ACTION_ESCAPE},
    {"F7", GAIT_ACTION_RESPAWN},      {"H", APP_TOGGLE_HELP},          {"F10", APP_QUIT},
    {"F11", APP_TOGGLE_FULL_SCREEN},
};

void bindings_reset(bindings *keys)
{
    keys->count = 0;
    for (size_t i = 0; i < sizeof defaults / sizeof *defaults; i++)
        bindings_bind(keys, defaults[i].control, defaults[i].action);
    for (int style = 0; style <= 9 && gait_style_name((uint32_t)style); style++)
        bindings_bind(keys, (char[]){(char)('0' + style), '\0'}, APP_FIRST_STYLE + style);
}

static binding *find(bindings *keys, const char *control)
{
    for (int i = 0; i < keys->count; i++)
        if (strcasecmp(keys->table[i].control, control) == 0) return &keys->table[i];
    return NULL;
}

bool bindings_bind(bindings *keys, const char *control, int action)
{
    binding *entry = find(keys, control);
    if (!entry && keys->count == MAX_BINDINGS) return false;
    if (!entry) entry = &keys->table[keys->count++];
    *entry = (binding){.action = action};
    (void)snprintf(entry->control, sizeof entry->control, "%s", control);
    return true;
}

const char *bindings_control(const bindings *keys, int action)
{
    for (int i = 0; i < keys->count; i++)
        if (keys->table[i].action == action) return keys->table[i].control;
    return NULL;
}

int bindings_press(bindings *keys, const char *control, bool down, gait_input *input)
{
    binding *entry = find(keys, control);
    if (!entry) return APP_NO_ACTION;
    entry->down = down;
    if (entry->action >= GAIT_MAX_ACTIONS) return down ? entry->action : APP_NO_ACTION;

    /* An action is held until the last of its controls is let go. */
    bool held = false;
    for (int i = 0; i < keys->count; i++) held |= keys->table[i].action == entry->action && keys->table[i].down;
    gait_input_set(input, (uint32_t)entry->action, held);
    return APP_NO_ACTION;
}
