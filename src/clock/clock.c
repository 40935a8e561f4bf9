#include "gait/clock.h"

#include "base/error.h"

/* In ticks. Frames exactly one tick long must play one tick each, however their length was rounded. */
#define CLOCK_ROUNDING 1e-6

static bool check_clock_rate(double tick_rate, gait_error *error)
{
    return gait_check_range(tick_rate, GAIT_MIN_TICK_RATE, GAIT_MAX_TICK_RATE, "the clock's tick_rate", error);
}

bool gait_clock_init(gait_clock *clock, float tick_rate, gait_error *error)
{
    if (!gait_check_pointer(clock, "clock", error) || !check_clock_rate(tick_rate, error)) return false;
    *clock = (gait_clock){.tick_rate = tick_rate};
    return true;
}

bool gait_clock_advance(gait_clock *clock, double seconds, gait_frame *frame, gait_error *error)
{
    if (!gait_check_pointer(clock, "clock", error) || !gait_check_pointer(frame, "frame", error) ||
        !check_clock_rate(clock->tick_rate, error) ||
        !gait_check_range(clock->fraction, 0, 1, "the clock's fraction", error) ||
        !gait_check_finite(seconds, "seconds", error))
        return false;
    if (seconds < 0) return gait_fail(error, GAIT_ERROR_ARGUMENT, "seconds is %g; it must not be negative", seconds);

    if (seconds > GAIT_MAX_FRAME_SECONDS) seconds = GAIT_MAX_FRAME_SECONDS;
    double due = clock->fraction + seconds * clock->tick_rate;
    uint32_t ticks = (uint32_t)(due + CLOCK_ROUNDING);
    clock->fraction = due > ticks ? due - ticks : 0;
    *frame = (gait_frame){ticks, (float)clock->fraction, (float)seconds, (float)(1 / clock->tick_rate)};
    return true;
}
