#include "avatar.h"

#include "cli/report.h"

bool avatar_create(avatar *body, uint32_t color, gait_error *error)
{
    *body = (avatar){0};
    return figure_create(&body->figure, color) || cli_error(error, GAIT_ERROR_MEMORY, "out of memory");
}

void avatar_free(avatar *body)
{
    figure_free(&body->figure);
}

void avatar_update(avatar *body, const gait_character *character, const gait_pose *pose, float fraction, float seconds)
{
    mannequin_update(&body->mannequin, character, pose, fraction, seconds);
}

void avatar_draw(const avatar *body, renderer *r, float opacity)
{
    figure_draw(&body->figure, r, &body->mannequin, opacity);
}
