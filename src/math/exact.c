#include "math/vec.h"

#include <string.h>

static uint32_t bits_of_result(float result)
{
    volatile float stored = result;
    float value = stored;
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* The operands are volatile so that each sum is left until run time, as the library's own are. */
const char *gait_inexact_arithmetic(void)
{
    volatile float near_one = 1 + 0x1p-13f, its_square = 1 + 0x1p-12f, five = 5, three = 3, negative_zero = -0.0f;
    if (near_one * near_one - its_square != 0) return "fuses multiplications with additions";
    if (bits_of_result(near_one + 0x1p20f - 0x1p20f) != bits_of_result(1)) return "regroups sums";
    if (bits_of_result(five / 3) != bits_of_result(five / three)) return "multiplies by reciprocals";
    if (bits_of_result(negative_zero + 0) != 0) return "ignores the sign of zero";
    return NULL;
}
