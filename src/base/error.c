#include "base/error.h"

#include "math/vec.h"

#include <float.h>

const char *gait_version(void)
{
    return GAIT_VERSION;
}

bool gait_fail(gait_error *error, gait_error_code code, const char *format, ...)
{
    if (!error) return false;
    error->code = (int32_t)code;
    gait_text text = {error->message, sizeof error->message, 0};
    va_list arguments;
    va_start(arguments, format);
    gait_text_add_list(&text, format, arguments);
    va_end(arguments);
    return false;
}

bool gait_fail_memory(gait_error *error)
{
    return gait_fail(error, GAIT_ERROR_MEMORY, "out of memory");
}

bool gait_check_pointer(const void *pointer, const char *name, gait_error *error)
{
    return pointer || gait_fail(error, GAIT_ERROR_ARGUMENT, "%s is null", name);
}

bool gait_check_finite(double value, const char *name, gait_error *error)
{
    if (value >= -DBL_MAX && value <= DBL_MAX) return true;
    return gait_fail(error, GAIT_ERROR_ARGUMENT, "%s is %g, not a finite number", name, value);
}

bool gait_check_range(double value, double low, double high, const char *name, gait_error *error)
{
    if (value >= low && value <= high) return true;
    return gait_fail(error, GAIT_ERROR_ARGUMENT, "%s is %g; it must be from %g to %g", name, value, low, high);
}

static bool fail_vector(gait_error *error, gait_error_code code, const char *name, gait_vec3 v, const char *why)
{
    return gait_fail(error, code, "%s is (%g, %g, %g), which %s", name, (double)v.x, (double)v.y, (double)v.z, why);
}

bool gait_check_point(gait_vec3 point, const char *name, gait_error *error)
{
    if (!v3_finite(point)) return fail_vector(error, GAIT_ERROR_ARGUMENT, name, point, "is not finite");
    if (v3_largest(point) > GAIT_MAX_COORDINATE)
        return fail_vector(error, GAIT_ERROR_LIMIT, name, point, "is past the limit of 100 km");
    return true;
}

bool gait_check_direction(gait_vec3 direction, const char *name, gait_vec3 *unit, gait_error *error)
{
    if (!v3_finite(direction)) return fail_vector(error, GAIT_ERROR_ARGUMENT, name, direction, "is not finite");
    gait_dvec wide = dv_from(direction);
    double length = d_sqrt(dv_dot(wide, wide));
    if (length == 0) return fail_vector(error, GAIT_ERROR_ARGUMENT, name, direction, "has no direction");
    *unit = v3((float)(wide.x / length), (float)(wide.y / length), (float)(wide.z / length));
    return true;
}
