#include "shells.h"

#include <stb_ds.h>

#define JOINT_COLOR 0x39414F
#define TRIM_COLOR 0xF2EADB
#define VISOR_COLOR 0x1B2533

enum { SHELL_SIDES = 16, SHELL_SLICES = 2, MOST_RINGS = 10, BALL_RINGS = 5 };

/* An oval across a shell, in millimetres: its height, its half width and half depth, and how far back it is. */
typedef struct ring {
    float y, width, depth, back;
} ring;

/* A smooth skin over rings that rise from one closed end to the other. */
typedef struct shell {
    int bone;
    uint32_t color; /* 0 for the suit's */
    bool lying;     /* it runs forwards, and `back` is up */
    ring rings[MOST_RINGS];
} shell;

/* clang-format off */
static const shell SPINE_SHELLS[] = {
    {BONE_PELVIS, 0, false, {{-85, 0, 0, 5}, {-72, 45, 58, 5}, {-25, 118, 96, 10}, {30, 150, 104, 8}, {80, 138, 94, 2}, {98, 118, 80, 0}, {100, 0, 0, 0}}},
    {BONE_WAIST, JOINT_COLOR, false, {{-50, 0, 0, 0}, {-25, 105, 74, 0}, {20, 118, 83, 0}, {70, 115, 81, -2}, {130, 118, 82, -2}, {170, 0, 0, 0}}},
    {BONE_CHEST, 0, false, {{-12, 0, 0, 0}, {-10, 112, 80, -2}, {15, 132, 96, -3}, {100, 152, 112, -8}, {190, 172, 119, -8}, {265, 172, 96, 2}, {318, 112, 68, 8}, {350, 0, 0, 10}}},
    {BONE_CHEST, TRIM_COLOR, false, {{85, 0, 0, 88}, {95, 62, 30, 92}, {150, 88, 42, 98}, {235, 100, 44, 90}, {280, 80, 32, 74}, {290, 0, 0, 70}}},
    {BONE_NECK, JOINT_COLOR, false, {{-40, 0, 0, 6}, {-20, 56, 54, 6}, {20, 44, 46, 4}, {80, 43, 46, 0}, {110, 0, 0, 0}}},
    {BONE_HEAD, TRIM_COLOR, false, {{-12, 0, 0, -42}, {0, 40, 48, -36}, {45, 70, 84, -16}, {110, 86, 104, -6}, {170, 82, 100, -2}, {218, 52, 66, 0}, {238, 0, 0, 0}}},
    {BONE_HEAD, VISOR_COLOR, false, {{72, 0, 0, -48}, {76, 68, 64, -46}, {98, 85, 77, -42}, {136, 88, 78, -40}, {158, 76, 69, -39}, {162, 0, 0, -38}}},
};

static const shell LIMB_SHELLS[] = {
    {BONE_UPPER_ARM, 0, false, {{-272, 0, 0, 0}, {-264, 32, 34, 0}, {-220, 40, 44, 0}, {-140, 46, 52, 0}, {-70, 47, 50, 0}, {-30, 0, 0, 0}}},
    {BONE_UPPER_ARM, TRIM_COLOR, false, {{-92, 0, 0, 0}, {-84, 48, 52, 0}, {-45, 58, 63, 0}, {5, 60, 64, 0}, {42, 40, 45, 0}, {56, 0, 0, 0}}},
    {BONE_FOREARM, 0, false, {{-243, 0, 0, 0}, {-237, 23, 27, 0}, {-185, 29, 33, 0}, {-85, 41, 44, 0}, {-30, 35, 37, 0}, {-18, 0, 0, 0}}},
    {BONE_PALM, TRIM_COLOR, false, {{-108, 0, 0, 0}, {-98, 16, 38, 0}, {-60, 20, 44, 0}, {-22, 18, 32, 0}, {-10, 0, 0, 0}}},
    {BONE_PALM, TRIM_COLOR, false, {{-108, 0, 0, -58}, {-98, 11, 11, -56}, {-62, 14, 15, -46}, {-32, 14, 16, -26}, {-20, 0, 0, -18}}},
    {BONE_FINGERS, TRIM_COLOR, false, {{-82, 0, 0, -3}, {-72, 10, 28, -2}, {-35, 14, 39, 0}, {0, 15, 38, 0}, {12, 0, 0, 0}}},
    {BONE_THIGH, 0, false, {{-420, 0, 0, 0}, {-410, 44, 47, 0}, {-345, 56, 61, -3}, {-210, 72, 81, -6}, {-90, 78, 87, -2}, {-35, 64, 72, 0}, {-15, 0, 0, 0}}},
    {BONE_SHIN, 0, false, {{-418, 0, 0, 0}, {-410, 29, 32, 0}, {-335, 34, 38, 2}, {-225, 47, 53, 8}, {-125, 56, 63, 11}, {-42, 47, 50, 2}, {-26, 0, 0, 0}}},
    {BONE_FOOT, TRIM_COLOR, true, {{-68, 0, 0, -50}, {-58, 29, 27, -50}, {-20, 39, 38, -43}, {35, 43, 38, -43}, {90, 48, 28, -53}, {130, 48, 22, -59}, {146, 0, 0, -60}}},
    {BONE_TOES, TRIM_COLOR, true, {{-16, 0, 0, 20}, {-4, 46, 21, 21}, {30, 46, 19, 19}, {62, 34, 15, 16}, {76, 0, 0, 15}}},
};

/* The radius of the ball at each bone's joint. */
static const float JOINT_RADII[LIMB_BONES] = {
    [BONE_FOREARM] = 37, [BONE_PALM] = 24, [BONE_THIGH] = 70, [BONE_SHIN] = 50, [BONE_FOOT] = 35};
/* clang-format on */

static int ring_count(const shell *s)
{
    int count = 2;
    while (s->rings[count - 1].width > 0) count++;
    return count;
}

/* The rings are the points of a Catmull-Rom curve, which is mirrored at the ends to round them off. */
static vec4s control_ring(const shell *s, int index, int count)
{
    int inside = index < 0 ? 1 : index >= count ? count - 2 : index;
    float mirror = inside == index ? 1.0f : -1.0f;
    ring r = s->rings[inside];
    return (vec4s){{r.y, mirror * r.width, mirror * r.depth, r.back}};
}

static vec3s shell_point(const shell *s, float place, float degrees)
{
    int count = ring_count(s), span = (int)glm_clamp(place, 0, (float)count - 2);
    vec4s at[4], r;
    for (int i = 0; i < 4; i++) at[i] = control_ring(s, span - 1 + i, count);
    for (int i = 0; i < 4; i++)
        r.raw[i] = glm_hermite(place - (float)span, at[1].raw[i], (at[2].raw[i] - at[0].raw[i]) / 2,
                               (at[3].raw[i] - at[1].raw[i]) / 2, at[2].raw[i]);
    vec3s point = xyz(r.y * gait_sin(degrees), r.x, r.w + r.z * gait_cos(degrees));
    return glms_vec3_scale(s->lying ? xyz(point.x, point.z, -point.y) : point, 0.001f);
}

static render_vertex shell_vertex(const shell *s, float place, float degrees, vec4s color)
{
    /* A little way in from the ends, where a ring is a point and has no tangent. */
    const float nudge = 0.05f;
    float inner = glm_clamp(place, nudge, (float)ring_count(s) - 1 - nudge);
    vec3s round = glms_vec3_sub(shell_point(s, inner, degrees + 1), shell_point(s, inner, degrees - 1));
    vec3s up = glms_vec3_sub(shell_point(s, inner + nudge, degrees), shell_point(s, inner - nudge, degrees));
    render_vertex vertex = plain_vertex(shell_point(s, place, degrees),
                                        glms_vec3_crossn(glms_vec3_normalize(round), glms_vec3_normalize(up)));
    for (int i = 0; i < 3; i++) vertex.color[i] = (uint8_t)lroundf(255 * color.raw[i]);
    return vertex;
}

static void add_shell(geometry *shape, const shell *s, uint32_t suit)
{
    vec4s color = color_of(s->color ? s->color : suit);
    uint32_t rows = (uint32_t)(ring_count(s) - 1) * SHELL_SLICES + 1;
    for (uint32_t row = 0; row < rows; row++)
        for (int side = 0; side <= SHELL_SIDES; side++)
            arrput(shape->vertices,
                   shell_vertex(s, (float)row / SHELL_SLICES, 360.0f * (float)side / SHELL_SIDES, color));
    geometry_stitch(shape, rows, SHELL_SIDES + 1);
}

static void add_ball(geometry *shape, float radius)
{
    shell ball = {.color = JOINT_COLOR};
    for (int i = 0; i < BALL_RINGS; i++) {
        float latitude = 180.0f * (float)i / (BALL_RINGS - 1);
        float across = i + 1 < BALL_RINGS ? radius * gait_sin(latitude) : 0;
        ball.rings[i] = (ring){-radius * gait_cos(latitude), across, across, 0};
    }
    add_shell(shape, &ball, 0);
}

static void add_shells(geometry *shape, const shell *shells, size_t count, int which, uint32_t suit)
{
    for (size_t i = 0; i < count; i++)
        if (shells[i].bone == which) add_shell(shape, &shells[i], suit);
}

void shells_of_spine(geometry *shape, spine_bone which, uint32_t color)
{
    add_shells(shape, SPINE_SHELLS, sizeof SPINE_SHELLS / sizeof *SPINE_SHELLS, which, color);
}

void shells_of_limb(geometry *shape, limb_bone which, uint32_t color)
{
    add_shells(shape, LIMB_SHELLS, sizeof LIMB_SHELLS / sizeof *LIMB_SHELLS, which, color);
    if (JOINT_RADII[which] > 0) add_ball(shape, JOINT_RADII[which]);
}
