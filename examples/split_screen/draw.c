#include "draw.h"

#include <epoxy/gl.h>

static const gait_vec3 PLAYER_COLOURS[GAME_PLAYERS] = {{0.9f, 0.25f, 0.2f}, {0.2f, 0.4f, 0.95f}};
static const gait_vec3 GUARD_COLOUR = {0.35f, 0.35f, 0.4f}, VISOR_COLOUR = {1, 1, 1};

static void draw_box(gait_vec3 centre, gait_vec3 size, gait_vec3 colour)
{
    const float shades[6] = {0.6f, 0.4f, 0.55f, 0.75f, 1, 0.85f}, corners[4][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    glBegin(GL_QUADS);
    for (int face = 0; face < 6; face++) {
        glColor3f(colour.x * shades[face], colour.y * shades[face], colour.z * shades[face]);
        for (int i = 0; i < 4; i++) {
            float at[3];
            at[face % 3] = face < 3 ? -1 : 1;
            at[(face + 1) % 3] = corners[i][0];
            at[(face + 2) % 3] = corners[i][1];
            glVertex3f(centre.x + at[0] * size.x / 2, centre.y + at[1] * size.y / 2, centre.z + at[2] * size.z / 2);
        }
    }
    glEnd();
}

static void draw_body(const gait_character *character, float fraction, gait_vec3 colour)
{
    gait_pose pose = gait_pose_empty();
    gait_character_pose(character, fraction, &pose, NULL);
    const gait_vec3 trunk = {0, pose.height / 2 - 0.2f, 0}, trunk_size = {0.5f, pose.height - 0.4f, 0.3f};
    const gait_vec3 head = {0, pose.height - 0.17f, 0}, head_size = {0.3f, 0.34f, 0.3f};
    const gait_vec3 visor = {0, pose.height - 0.14f, -0.16f}, visor_size = {0.26f, 0.1f, 0.06f};
    glPushMatrix();
    glTranslatef(pose.feet.x, pose.feet.y, pose.feet.z);
    glRotatef(-pose.facing, 0, 1, 0);
    draw_box(trunk, trunk_size, colour);
    draw_box(head, head_size, colour);
    draw_box(visor, visor_size, VISOR_COLOUR);
    glPopMatrix();
}

static void draw_view(const game *g, int player, int left, int width, int height)
{
    gait_view view = gait_view_empty();
    gait_player_view(g->players[player], &view);
    float aspect = (float)width / (float)height;
    float top = view.near_plane * gait_sin(view.fov / 2) / gait_cos(view.fov / 2);
    /* For the next frame's near plane. */
    gait_camera_set_aspect(gait_player_camera(g->players[player]), aspect, NULL);
    glViewport(left, 0, width, height);
    glScissor(left, 0, width, height);
    glClearColor(0.6f, 0.77f, 0.93f, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glFrustum(-top * aspect, top * aspect, -top, top, view.near_plane, 200);
    glMatrixMode(GL_MODELVIEW);
    glLoadMatrixf(view.matrix);

    for (int i = 0; i < GAME_BLOCKS; i++) {
        gait_transform at;
        gait_world_shape_transform(g->world, g->blocks[i], g->fraction, &at, NULL);
        draw_box(at.position, GAME_LEVEL[i].size, GAME_LEVEL[i].colour);
    }
    for (int i = 0; i < GAME_GUARDS; i++) draw_body(g->guards[i], g->fraction, GUARD_COLOUR);
    for (int i = 0; i < GAME_PLAYERS; i++)
        if (i != player || !view.inside_body)
            draw_body(gait_player_character(g->players[i]), g->fraction, PLAYER_COLOURS[i]);
}

static void draw_pause_sign(int width, int height)
{
    glClearColor(1, 1, 1, 1);
    for (int side = -1; side <= 1; side += 2) {
        glScissor(width / 2 + side * height / 16 - height / 32, height * 3 / 8, height / 16, height / 4);
        glClear(GL_COLOR_BUFFER_BIT);
    }
}

void draw_game(const game *g, int width, int height, bool paused)
{
    const int half = width / 2 - 2;
    if (half <= 0 || height <= 0) return;
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, width, height);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    if (g->story.act == GAME_CUT_SCENE) {
        draw_view(g, 0, 0, width, height);
    } else {
        draw_view(g, 0, 0, half, height);
        draw_view(g, 1, width - half, half, height);
    }
    if (paused) draw_pause_sign(width, height);
}
