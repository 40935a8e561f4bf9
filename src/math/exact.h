/* Refuses compiler options that change results. Gait promises the same bits everywhere, and its
 * checks of arguments must be able to see a NaN. */
#ifndef GAIT_MATH_EXACT_H
#define GAIT_MATH_EXACT_H

#include <float.h>

#if defined(__FAST_MATH__) || defined(_M_FP_FAST)
#error "Gait cannot be built with fast-math (-ffast-math, -Ofast, /fp:fast): give its files -fno-fast-math"
#elif defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__
#error "Gait cannot be built with -ffinite-math-only, a part of fast-math: give its files -fno-fast-math"
#elif defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__) || defined(__NO_SIGNED_ZEROS__)
#error "Gait cannot be built with unsafe maths optimisations, a part of fast-math: give its files -fno-fast-math"
/* 16 and 32 differ from 0 only in half floats. */
#elif (FLT_EVAL_METHOD != 0 && FLT_EVAL_METHOD != 16 && FLT_EVAL_METHOD != 32) || \
    (defined(_M_IX86_FP) && _M_IX86_FP < 2)
#error "Gait cannot be built with x87 excess precision: give its files -msse2 -mfpmath=sse (/arch:SSE2)"
#elif defined(__clang__) && __clang_major__ >= 11 && (defined(__x86_64__) || defined(__i386__))
/* Clang has no macros for the other parts of fast-math, but rejects this pragma under them, and shows its line. */
#pragma float_control(except, on, push) /* Gait cannot be built with parts of fast-math: use -fno-fast-math */
#pragma float_control(pop)
#endif

_Static_assert(sizeof 0.1 == sizeof(double), "Gait cannot be built with -fsingle-precision-constant");

/* For what no macro reveals: names the shortcut that this build takes in its arithmetic, or gives null. */
const char *gait_inexact_arithmetic(void);

#endif
