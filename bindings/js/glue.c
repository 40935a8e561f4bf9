/* The calls of every tick that take or give 64-bit integers. JavaScript would allocate a BigInt for each. */
#include <gait/gait.h>

GAIT_API double gait_js_world_tick(const gait_world *world)
{
    return (double)gait_world_tick(world);
}

GAIT_API bool gait_js_predictor_record(gait_predictor *predictor, double tick, const gait_intent *intent,
                                       gait_error *error)
{
    return gait_predictor_record(predictor, (uint64_t)tick, intent, error);
}

GAIT_API bool gait_js_predictor_correct(gait_predictor *predictor, double tick, const void *snapshot, size_t size,
                                        gait_correction *correction, gait_error *error)
{
    return gait_predictor_correct(predictor, (uint64_t)tick, snapshot, size, correction, error);
}
