/* Usage: gait_pack_scenarios BUNDLE SCENARIO... */
#include "bundle.h"
#include "digest.h"

/* Line ends are left out, as git may change them. */
static uint32_t hash_of_file(const char *path)
{
    digest d = digest_begin();
    FILE *file = fopen(path, "rb");
    if (!file) return 0;
    for (int byte = 0; (byte = getc(file)) != EOF;)
        if (byte != '\r' && byte != '\n') digest_word(&d, (uint64_t)byte);
    fclose(file);
    return (uint32_t)d.hash;
}

static bool pack(bundle *b, const char *path)
{
    gait_error error;
    gait_scenario *scenario = gait_scenario_load(path, NULL, &error);
    if (!scenario) {
        fprintf(stderr, "%s\n", error.message);
        return false;
    }
    bundle_entry entry = {.source = hash_of_file(path), .scenario = *scenario};
    snprintf(entry.name, sizeof entry.name, "%s", path);
    bundle_transfer(b, &entry);
    gait_scenario_destroy(scenario);
    return true;
}

int main(int count, char **arguments)
{
    if (count < 3) {
        fputs("Usage: gait_pack_scenarios BUNDLE SCENARIO...\n", stderr);
        return 2;
    }
    bundle b = bundle_open(arguments[1], false);
    bool good = true;
    for (int i = 2; good && i < count; i++) good = pack(&b, arguments[i]);
    bundle_close(&b);
    return good ? 0 : 1;
}
