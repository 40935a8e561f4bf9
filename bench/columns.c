#include "columns.h"

#include <dlfcn.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "cli/report.h"

static bool lacks_avx2(void)
{
#ifdef __x86_64__
    return !__builtin_cpu_supports("avx2");
#else
    return false;
#endif
}

bool add_driver(columns *chosen, const char *name, gait_error *error)
{
    if (chosen->count == MOST_ENTRIES)
        return cli_error(error, GAIT_ERROR_LIMIT, "at most %d drivers fit in a table", MOST_ENTRIES);
    const char *slash = strrchr(name, '/');
    bool is_jolt = strcmp(name, "jolt") == 0;
    char path[PATH_MAX];
    (void)snprintf(path, sizeof path, "%s%s%s", slash ? "" : BENCH_MODULES "/", name, slash ? "" : ".so");
    if (is_jolt && lacks_avx2())
        return cli_error(error, GAIT_ERROR_NOT_FOUND,
                         "Jolt is absent: its package needs AVX2, and this processor lacks it");
    if (is_jolt && access(path, F_OK) != 0)
        return cli_error(error, GAIT_ERROR_NOT_FOUND,
                         "Jolt is absent: install micromamba, or run `make bench JOLT=PREFIX` with conda-forge's "
                         "jolt-physics in PREFIX");
    if (access(path, F_OK) != 0)
        return cli_error(error, GAIT_ERROR_NOT_FOUND, "the driver %.100s is absent: there is no %.300s", name, path);

    /* It stays loaded until the program ends. */
    void *module = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    const bench_driver *driver = module ? dlsym(module, "BENCH_DRIVER") : NULL;
    if (!driver) return cli_error(error, GAIT_ERROR_FILE, "the driver %.100s: %.350s", name, dlerror());
    chosen->names[chosen->count] = slash ? slash + 1 : name;
    chosen->drivers[chosen->count++] = driver;
    return true;
}

static bool add_if_present(columns *chosen, const char *name, gait_error *error)
{
    if (add_driver(chosen, name, error)) return true;
    if (error->code == GAIT_ERROR_NOT_FOUND) printf("Note: %s.\n", error->message);
    return error->code == GAIT_ERROR_NOT_FOUND;
}

bool add_usual_drivers(columns *chosen, gait_error *error)
{
    if (lacks_avx2()) printf("Note: this processor has no AVX2, so gait and sse2 run the same code.\n");
    return add_driver(chosen, "gait", error) && add_if_present(chosen, "sse2", error) &&
           add_if_present(chosen, "jolt", error);
}
