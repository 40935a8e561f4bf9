/* From settings to the lengths and limits that the motor works with. */
#ifndef GAIT_MOTOR_GAUGE_H
#define GAIT_MOTOR_GAUGE_H

#include "motor/walker.h"
#include "settings/values.h"

gait_gauge gait_gauge_of(const gait_values *values, bool crouched, float tick_seconds);

#endif
