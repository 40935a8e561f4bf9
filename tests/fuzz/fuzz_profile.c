#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

static void require_same_values(const gait_settings *a, const gait_settings *b)
{
    for (uint32_t i = 0; i < gait_setting_count(); i++) {
        gait_setting_info info = gait_setting_info_empty();
        double first = 0, second = 0;
        REQUIRE(gait_setting_at(i, &info, NULL) && gait_settings_get_id(a, info.id, &first, NULL) &&
                gait_settings_get_id(b, info.id, &second, NULL));
        REQUIRE(first == second);
    }
}

/* The profile's text, changed to hold `settings`, must load as them. */
static void require_reprint(const gait_profile *profile, const gait_settings *settings)
{
    size_t length = gait_profile_print(profile, settings, NULL, NULL, 0);
    char *text = malloc(length + 1);
    gait_settings *again = gait_settings_create(NULL, NULL, NULL);
    REQUIRE(text && gait_profile_print(profile, settings, NULL, text, length + 1) == length);
    gait_error error = {0};
    fuzz_require(gait_settings_load(again, text, length, &error), text, &error, __FILE__, __LINE__);
    require_same_values(settings, again);
    gait_settings_destroy(again);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    gait_error error = {0};
    gait_profile *profile = gait_profile_create(bytes, size, NULL, &error);
    if (!profile) {
        REQUIRE(error.code != GAIT_OK && strlen(error.message) > 0);
        return 0;
    }
    for (const gait_profile_entry *e = NULL; (e = gait_profile_next(profile, NULL, e));)
        REQUIRE(e->line > 0 && strlen(e->section) + strlen(e->key) + strlen(e->value) <= 2 * size);
    gait_settings *settings = gait_settings_create(NULL, NULL, NULL);
    REQUIRE(gait_settings_load(settings, bytes, size, NULL));
    require_reprint(profile, settings);
    gym g = gym_open(size, settings);
    gym_play(&g, 6, NULL);
    gym_close(&g);
    REQUIRE(gait_settings_set(settings, "move.speed", 1.2345, NULL) &&
            gait_settings_set(settings, "body.solid", 0, NULL));
    require_reprint(profile, settings);
    gait_settings_destroy(settings);
    gait_profile_destroy(profile);
    return 0;
}
