#include "snapshot/camera_image.h"

static void transfer_rig(gait_codec *codec, gait_rig *rig)
{
    gait_codec_word(codec, &rig->mode, GAIT_CAMERA_RIG_TETHER, "kind of rig");
    gait_codec_angle(codec, &rig->yaw, "camera's yaw");
    gait_codec_signed(codec, &rig->pitch, 90, "camera's pitch");
    gait_codec_signed(codec, &rig->zoom, 180, "camera's zoom");
    gait_codec_float(codec, &rig->height, 0, GAIT_CODEC_NEAR, "camera's height");
    gait_codec_float(codec, &rig->standing, 0, GAIT_CODEC_NEAR, "camera's height");
    gait_codec_signed(codec, &rig->step_lag, GAIT_CODEC_NEAR, "camera's height");
    gait_codec_vector(codec, &rig->chaser, GAIT_CODEC_FAR, "camera's lag");
    gait_codec_vector(codec, &rig->held, GAIT_CODEC_FAR, "camera's heading");
}

static void transfer_own_pose(gait_codec *codec, gait_own_pose *pose)
{
    gait_codec_position(codec, &pose->position, GAIT_CODEC_EVER, "game's camera");
    gait_codec_rotation(codec, &pose->rotation, "game's camera");
}

void gait_transfer_camera(gait_codec *codec, gait_camera *image)
{
    gait_camera_state *now = &image->now;
    if (codec->reading) *now = (gait_camera_state){0};
    transfer_rig(codec, &now->rig);
    gait_codec_rotation(codec, &now->lean, "camera's frame");
    gait_codec_rotation(codec, &now->frame, "camera's frame");
    gait_codec_direction(codec, &now->up, "camera's frame");
    gait_codec_float(codec, &now->pull, 0, GAIT_CODEC_FAST, "camera's distance");
    gait_codec_flag(codec, &image->posed, "game's camera");
    if (!image->posed) return;
    transfer_own_pose(codec, &image->pose_now);
    transfer_own_pose(codec, &image->pose_next);
}

void gait_camera_adopt(gait_camera *camera, const gait_camera *image)
{
    *camera = *image;
    camera->before = camera->now;
    camera->pose_before = camera->pose_now;
    camera->tick = gait_world_summary_of(camera->character->world)->tick;
    camera->teleports = camera->character->trail.teleports;
}
