/* The app's vectors and matrices are cglm's; these carry Gait's values across. */
#ifndef RENDER_SPACE_H
#define RENDER_SPACE_H

#include <gait/math.h>

/* Matrices then need no more alignment than malloc and stb_ds give. */
#define CGLM_ALL_UNALIGNED
#define CGLM_USE_ANONYMOUS_STRUCT 1
#include <cglm/struct.h>

#include <float.h>
#include <string.h>

typedef struct bounds {
    vec3s low, high;
} bounds;

static inline vec3s xyz(float x, float y, float z)
{
    return (vec3s){{x, y, z}};
}

static inline vec3s from_gait(gait_vec3 v)
{
    return xyz(v.x, v.y, v.z);
}

static inline gait_vec3 to_gait(vec3s v)
{
    return (gait_vec3){v.x, v.y, v.z};
}

static inline vec3s along(vec3s from, vec3s direction, float distance)
{
    return glms_vec3_add(from, glms_vec3_scale(direction, distance));
}

static inline mat4s matrix_of(gait_transform transform)
{
    gait_quat q = transform.rotation;
    mat4s matrix = glms_quat_mat4((versors){{q.x, q.y, q.z, q.w}});
    matrix.col[3] = glms_vec4(from_gait(transform.position), 1);
    return matrix;
}

static inline mat4s matrix_from(const float columns[16])
{
    mat4s matrix;
    memcpy(matrix.raw, columns, sizeof matrix.raw);
    return matrix;
}

static inline bounds bounds_empty(void)
{
    return (bounds){glms_vec3_broadcast(FLT_MAX), glms_vec3_broadcast(-FLT_MAX)};
}

static inline bounds bounds_with(bounds box, vec3s point)
{
    return (bounds){glms_vec3_minv(box.low, point), glms_vec3_maxv(box.high, point)};
}

static inline vec3s bounds_centre(bounds box)
{
    return glms_vec3_center(box.low, box.high);
}

/* The linear colour of an sRGB one written 0xRRGGBB. */
static inline vec4s color_of(uint32_t rgb)
{
    vec4s color = {{0, 0, 0, 1}};
    for (int i = 0; i < 3; i++) color.raw[i] = powf((float)(rgb >> (16 - 8 * i) & 255) / 255, 2.2f);
    return color;
}

#endif
