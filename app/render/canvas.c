#include "canvas.h"

#include "program.h"

#include <stb_ds.h>

/* Half the height of a capital, in ems. */
#define MIDDLE_TO_BASELINE 0.36f

/* Which side, in X and Y, each vertex of a quad's two triangles is on. */
static const int quad_corners[6][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};

canvas canvas_create(const font *face)
{
    canvas sheet = {.face = face, .placement = glms_mat4_identity()};
    glGenVertexArrays(1, &sheet.array);
    glBindVertexArray(sheet.array);
    glGenBuffers(1, &sheet.buffer);
    glBindBuffer(GL_ARRAY_BUFFER, sheet.buffer);
    vertex_attribute(0, 3, GL_FLOAT, sizeof(canvas_vertex), offsetof(canvas_vertex, position));
    vertex_attribute(1, 2, GL_FLOAT, sizeof(canvas_vertex), offsetof(canvas_vertex, uv));
    vertex_attribute(2, 3, GL_FLOAT, sizeof(canvas_vertex), offsetof(canvas_vertex, panel));
    vertex_attribute(3, 4, GL_UNSIGNED_BYTE, sizeof(canvas_vertex), offsetof(canvas_vertex, color));
    return sheet;
}

void canvas_free(canvas *sheet)
{
    glDeleteVertexArrays(1, &sheet->array);
    glDeleteBuffers(1, &sheet->buffer);
    arrfree(sheet->vertices);
}

static void add_corner(canvas *sheet, vec3s position, float u, float v, vec3s panel, uint32_t color)
{
    canvas_vertex vertex = {.position = position, .uv = {u, v}, .panel = panel};
    for (int i = 0; i < 4; i++) vertex.color[i] = (uint8_t)(color >> (24 - 8 * i));
    arrput(sheet->vertices, vertex);
}

/* `place` and `uv` hold left, top, right and bottom. */
static void add_rectangle(canvas *sheet, const float place[4], const float uv[4], vec3s panel, uint32_t color)
{
    for (int i = 0; i < 6; i++) {
        int x = 2 * quad_corners[i][0], y = 2 * quad_corners[i][1] + 1;
        add_corner(sheet, glms_mat4_mulv3(sheet->placement, xyz(place[x], place[y], 0), 1), uv[x], uv[y], panel, color);
    }
}

void canvas_text(canvas *sheet, float x, float y, float size, uint32_t color, const char *text)
{
    y += MIDDLE_TO_BASELINE * size;
    while (*text) {
        const glyph *g = font_next(sheet->face, &text);
        const float place[4] = {x + g->left * size, y + g->top * size, x + g->right * size, y + g->bottom * size};
        add_rectangle(sheet, place, (float[]){g->u0, g->v0, g->u1, g->v1}, glms_vec3_zero(), color);
        x += g->advance * size;
    }
}

float canvas_text_width(const canvas *sheet, float size, const char *text)
{
    return size * font_width(sheet->face, text);
}

void canvas_panel(canvas *sheet, float x, float y, float width, float height, float radius, uint32_t color)
{
    vec3s panel = xyz(width / 2, height / 2, radius);
    add_rectangle(sheet, (float[]){x, y, x + width, y + height}, (float[]){-panel.x, -panel.y, panel.x, panel.y}, panel,
                  color);
}

void canvas_ribbon(canvas *sheet, const vec3s ends[2], const vec3s edges[2], uint32_t color)
{
    for (int i = 0; i < 6; i++) {
        int end = quad_corners[i][0];
        float side = quad_corners[i][1] ? 1.0f : -1.0f;
        add_corner(sheet, along(ends[end], edges[end], side), 0, side, xyz(2, 1, 0), color);
    }
}

void canvas_flush(canvas *sheet)
{
    size_t count = arrlenu(sheet->vertices);
    if (count == 0) return;
    glBindTexture(GL_TEXTURE_2D, sheet->face->texture);
    glBindVertexArray(sheet->array);
    glBindBuffer(GL_ARRAY_BUFFER, sheet->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *sheet->vertices), sheet->vertices, GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)count);
    arrdeln(sheet->vertices, 0, count);
}
