/* The points that a scenario offers for lock-on. */
#include <stdlib.h>

#include "scenario/read.h"

typedef struct target_text {
    double at[3], radius;
    gait_scenario_target target;
} target_text;

/* `at` comes first, since a bare point is read as that alone. */
static const json_field TARGET_FIELDS[] = {
    {"at", JSON_TRIPLE, true, offsetof(target_text, at), SCENARIO_COORDINATES},
    {"radius", JSON_NUMBER, false, offsetof(target_text, radius), 0, GAIT_MAX_COORDINATE},
    {"velocity", JSON_TRIPLE, false, offsetof(target_text, target.motion.velocity), SCENARIO_SPEEDS},
    {"from", JSON_NUMBER, false, offsetof(target_text, target.motion.from), SCENARIO_TIMES},
    {"until", JSON_NUMBER, false, offsetof(target_text, target.motion.until), SCENARIO_TIMES},
    {"period", JSON_NUMBER, false, offsetof(target_text, target.motion.period), 1e-3, SCENARIO_LONGEST_TIME},
    {"gone", JSON_NUMBER, false, offsetof(target_text, target.gone), SCENARIO_TIMES},
    {"about", JSON_IGNORED, false, 0, 0, 0},
};

static bool read_target(json_reader *reader, const cJSON *item, gait_scenario_target *target)
{
    target_text text = {
        .target = {.motion = {.def = gait_shape_defaults(), .model = -1, .until = DBL_MAX}, .gone = DBL_MAX}};
    if (cJSON_IsArray(item) ? !gait_json_read_value(reader, item, &TARGET_FIELDS[0], &text)
                            : !gait_json_read(reader, item, TARGET_FIELDS, LOAD_COUNT(TARGET_FIELDS), &text))
        return false;
    const gait_scenario_shape *motion = &text.target.motion;
    if (motion->until < motion->from)
        return JSON_REFUSE(reader, "until", "%g is before from, %g", motion->until, motion->from);
    *target = text.target;
    target->motion.def.transform.position = scenario_vec3(text.at);
    target->radius = (float)text.radius;
    return true;
}

bool gait_scenario_read_targets(json_reader *reader, const cJSON *list, gait_scenario *scenario)
{
    int count = cJSON_GetArraySize(list);
    if (!count) return true;
    if (count > GAIT_MAX_SCENARIO_TARGETS)
        return LOAD_FAIL(reader->error, GAIT_ERROR_LIMIT, "%d targets are more than the limit of %d", count,
                         GAIT_MAX_SCENARIO_TARGETS);
    scenario->targets = calloc((size_t)count, sizeof *scenario->targets);
    if (!scenario->targets) return LOAD_FAIL_MEMORY(reader->error);
    for (const cJSON *item = list->child; item; item = item->next, scenario->target_count++)
        if (!read_target(reader, item, &scenario->targets[scenario->target_count]))
            return JSON_AT(reader, scenario->target_count);
    return true;
}
