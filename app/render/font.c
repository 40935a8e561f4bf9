#include "font.h"

#include "assets.h"
#include "cli/report.h"

#include <epoxy/gl.h>
#include <stb_truetype.h>
#include <stdlib.h>
#include <string.h>

/* In pixels. SPREAD is how far from an outline its distance is kept. */
enum { EM = 40, SPREAD = 5, CELL = 64, COLUMNS = 16, ATLAS = CELL * COLUMNS };

static glyph bake(const stbtt_fontinfo *info, int code, uint8_t *atlas)
{
    float scale = stbtt_ScaleForMappingEmToPixels(info, EM);
    int advance = 0, width = 0, height = 0, left = 0, top = 0;
    stbtt_GetCodepointHMetrics(info, code, &advance, NULL);
    glyph baked = {.advance = (float)advance * scale / EM};
    uint8_t *field =
        stbtt_GetCodepointSDF(info, scale, code, SPREAD, 128, 128.0f / SPREAD, &width, &height, &left, &top);
    if (field && width <= CELL && height <= CELL) {
        int x = code % COLUMNS * CELL, y = code / COLUMNS * CELL;
        for (int row = 0; row < height; row++)
            memcpy(&atlas[(y + row) * ATLAS + x], &field[(ptrdiff_t)row * width], (size_t)width);
        baked.left = (float)left / EM;
        baked.top = (float)top / EM;
        baked.right = (float)(left + width) / EM;
        baked.bottom = (float)(top + height) / EM;
        baked.u0 = (float)x / ATLAS;
        baked.v0 = (float)y / ATLAS;
        baked.u1 = (float)(x + width) / ATLAS;
        baked.v1 = (float)(y + height) / ATLAS;
    }
    stbtt_FreeSDF(field, NULL);
    return baked;
}

bool font_load(font *face, gait_error *error)
{
    stbtt_fontinfo info;
    if (!stbtt_InitFont(&info, asset_font, 0))
        return cli_error(error, GAIT_ERROR_FORMAT, "the font that gait was built with (GAIT_FONT) is not TrueType");
    uint8_t *atlas = calloc(ATLAS, ATLAS);
    if (!atlas) return cli_error(error, GAIT_ERROR_MEMORY, "out of memory");
    for (int code = 0; code < FONT_GLYPHS; code++)
        if (code % 128 >= ' ') face->glyphs[code] = bake(&info, code, atlas);

    glGenTextures(1, &face->texture);
    glBindTexture(GL_TEXTURE_2D, face->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, ATLAS, ATLAS, 0, GL_RED, GL_UNSIGNED_BYTE, atlas);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    free(atlas);
    return true;
}

void font_free(font *face)
{
    glDeleteTextures(1, &face->texture);
}

const glyph *font_next(const font *face, const char **text)
{
    const unsigned char *bytes = (const unsigned char *)*text;
    int length = 1;
    while ((bytes[length] & 0xC0) == 0x80) length++;
    *text += length;
    if (bytes[0] < 0x80) return &face->glyphs[bytes[0]];
    bool latin = length == 2 && (bytes[0] & 0xFE) == 0xC2;
    return &face->glyphs[latin ? (bytes[0] & 3) << 6 | (bytes[1] & 0x3F) : '?'];
}

float font_width(const font *face, const char *text)
{
    float width = 0;
    while (*text) width += font_next(face, &text)->advance;
    return width;
}
