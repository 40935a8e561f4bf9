#ifdef __cplusplus
#error "gait.c is C: compile it with a C compiler, and include gait.h from C++"
#endif

#include "gait.h"

/* A fused multiply-add rounds once where other machines round twice, so none may be made here. */
#if defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wunused-function"
#pragma STDC FP_CONTRACT OFF
#elif defined(__GNUC__)
#pragma GCC push_options
#pragma GCC optimize("fp-contract=off")
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#else
#pragma STDC FP_CONTRACT OFF
#endif
