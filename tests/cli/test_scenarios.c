/* Plays each file in tests/scenarios at three tick rates, and checks its `expect` rows against the trace. */
#include "cli/shell.h"

#include <cjson/cJSON.h>
#include <glob.h>
#include <math.h>

enum { MOST_COLUMNS = 40, MOST_ROWS = 8000 };

typedef struct trace {
    char names[MOST_COLUMNS][24];
    double rows[MOST_ROWS][MOST_COLUMNS];
    int column_count, row_count;
} trace;

static void read_trace(const char *path, trace *t)
{
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    char line[2048];
    t->column_count = t->row_count = 0;
    assert_non_null(fgets(line, sizeof line, file));
    for (char *name = strtok(line, ",\n"); name; name = strtok(NULL, ",\n")) {
        assert_true(t->column_count < MOST_COLUMNS);
        snprintf(t->names[t->column_count++], sizeof *t->names, "%s", name);
    }
    for (; fgets(line, sizeof line, file); t->row_count++) {
        assert_true(t->row_count < MOST_ROWS);
        char *at = line;
        for (int i = 0; i < t->column_count; i++, at++) t->rows[t->row_count][i] = strtod(at, &at);
    }
    fclose(file);
}

static double cell(const trace *t, int row, const char *name)
{
    for (int i = 0; i < t->column_count; i++)
        if (strcmp(t->names[i], name) == 0) return t->rows[row][i];
    fail_msg("the trace has no column \"%s\"", name);
    return 0;
}

static double signal_at(const trace *t, int row, const char *name)
{
    return strcmp(name, "speed") == 0 ? hypot(cell(t, row, "vx"), cell(t, row, "vz")) : cell(t, row, name);
}

static double number_or(const cJSON *item, double fallback)
{
    return item && cJSON_IsNumber(item) ? item->valuedouble : fallback;
}

/* The least and the greatest value that a row's bounds must hold. */
static void measure(const trace *t, const cJSON *row, double rate, double *low, double *high)
{
    const cJSON *when = cJSON_GetObjectItem(row, "when");
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(row, "of"));
    const char *stat = cJSON_GetStringValue(cJSON_GetObjectItem(row, "stat"));
    double end = (t->row_count - 1) / rate;
    int first = (int)lround(rate * number_or(cJSON_GetArrayItem(when, 0), number_or(when, when ? end : 0)));
    int last = (int)lround(rate * number_or(cJSON_GetArrayItem(when, 1), number_or(when, end)));
    assert_true(name && first <= last && last < t->row_count);
    double sum = 0;
    *low = INFINITY;
    *high = -INFINITY;
    for (int i = first; i <= last; i++) {
        double value = signal_at(t, i, name);
        *low = fmin(*low, value);
        *high = fmax(*high, value);
        sum += value;
    }
    if (!stat || strcmp(stat, "all") == 0) return;
    const struct {
        const char *name;
        double value;
    } stats[] = {{"min", *low},
                 {"max", *high},
                 {"mean", sum / (last - first + 1)},
                 {"spread", *high - *low},
                 {"change", signal_at(t, last, name) - signal_at(t, first, name)}};
    *low = *high = NAN;
    for (size_t i = 0; i < sizeof stats / sizeof *stats; i++)
        if (strcmp(stat, stats[i].name) == 0) *low = *high = stats[i].value;
}

static int count_misses(const char *path, cJSON *scenario, double rate)
{
    static trace played;
    cJSON_DeleteItemFromObject(scenario, "tick_rate");
    cJSON_AddNumberToObject(scenario, "tick_rate", rate);
    char *text = cJSON_Print(scenario);
    write_text("case.json", text);
    cJSON_free(text);
    if (shell("gait run case.json") != 0) fail_msg("%s: %s", path, read_text("err"));
    read_trace("out", &played);

    int misses = 0, index = 0;
    const cJSON *row;
    cJSON_ArrayForEach(row, cJSON_GetObjectItem(scenario, "expect"))
    {
        const cJSON *bounds = cJSON_GetObjectItem(row, "in");
        double low, high;
        measure(&played, row, rate, &low, &high);
        if (!(low >= number_or(cJSON_GetArrayItem(bounds, 0), -INFINITY) &&
              high <= number_or(cJSON_GetArrayItem(bounds, 1), INFINITY))) {
            print_error("%s at %g Hz: expect[%d] found %g..%g\n", path, rate, index, low, high);
            misses++;
        }
        index++;
    }
    return misses;
}

TEST(every_scenario_meets_its_expectations_at_every_rate)
{
    glob_t found;
    assert_int_equal(glob(GAIT_SCENARIOS "/*.json", 0, NULL, &found), 0);
    int misses = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        cJSON *scenario = cJSON_Parse(read_text(found.gl_pathv[i]));
        assert_non_null(scenario);
        const double rates[] = {30, 60, 240};
        for (int k = 0; k < 3; k++) misses += count_misses(found.gl_pathv[i], scenario, rates[k]);
        cJSON_Delete(scenario);
    }
    globfree(&found);
    assert_int_equal(misses, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_scenario_meets_its_expectations_at_every_rate)};
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
