#include "support/check.h"

void check_between(double value, double low, double high, const char *text, const char *file, int line)
{
    if (value >= low && value <= high) return;
    print_error("%s is %.9g, wanted %.9g..%.9g\n", text, value, low, high);
    _fail(file, line);
}

void check_near(double value, double wanted, double within, const char *text, const char *file, int line)
{
    check_between(value, wanted - within, wanted + within, text, file, line);
}

void check_vec_near(gait_vec3 value, gait_vec3 wanted, double within, const char *text, const char *file, int line)
{
    double x = (double)value.x - wanted.x, y = (double)value.y - wanted.y, z = (double)value.z - wanted.z;
    if (x * x + y * y + z * z <= within * within) return;
    print_error("%s is (%.9g, %.9g, %.9g), wanted within %g of (%.9g, %.9g, %.9g)\n", text, value.x, value.y, value.z,
                within, wanted.x, wanted.y, wanted.z);
    _fail(file, line);
}
