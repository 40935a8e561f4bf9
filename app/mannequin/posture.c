#include "posture.h"

void posture_blend(posture *p, const posture *other, float share)
{
    enum { COUNT = sizeof(posture) / sizeof(float) };
    float ours[COUNT], theirs[COUNT];
    posture goal = *other;
    for (int side = 0; side < 2; side++) {
        hand_hold *from = &p->holds[side], *to = &goal.holds[side];
        if (from->grip == 0) *from = (hand_hold){to->at, to->yaw, 0};
        if (to->grip == 0) *to = (hand_hold){from->at, from->yaw, 0};
    }
    memcpy(ours, p, sizeof ours);
    memcpy(theirs, &goal, sizeof theirs);
    for (int i = 0; i < COUNT; i++) ours[i] = glm_lerp(ours[i], theirs[i], share);
    memcpy(p, ours, sizeof ours);
}

versors attitude_rotation(attitude a)
{
    versors tilt = glms_quat_mul(glms_quat(glm_rad(-a.lean), 1, 0, 0), glms_quat(glm_rad(-a.roll), 0, 0, 1));
    return glms_quat_mul(glms_quat(glm_rad(-a.twist), 0, 1, 0), tilt);
}
