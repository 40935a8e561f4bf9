#ifdef VERTEX
uniform mat4 sheet_to_clip;
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 corner_uv;
layout(location = 2) in vec3 corner_panel;
layout(location = 3) in vec4 corner_color;
out vec2 uv;
flat out vec3 panel;
flat out vec4 color;

void main()
{
    uv = corner_uv;
    panel = corner_panel;
    color = corner_color;
    gl_Position = sheet_to_clip * vec4(position, 1.0);
}
#else
uniform sampler2D image;
in vec2 uv;
flat in vec3 panel;
flat in vec4 color;
out vec4 pixel;

void main()
{
    vec2 dx = dFdx(uv), dy = dFdy(uv);
    float footprint = sqrt(0.5 * (dot(dx, dx) + dot(dy, dy))) + 1e-9;

    // The atlas is 1024 texels wide, and its values span 10 of them (font.c).
    float in_glyph = (texture(image, uv).r - 0.5) * 10.0 / 1024.0;
    // Text too small to read would show as boxes, so it fades.
    float legible = 1.0 - smoothstep(6.0, 11.0, footprint * 1024.0);

    vec2 past = abs(uv) - panel.xy + panel.z;
    float in_panel = panel.z - length(max(past, 0.0)) - min(max(past.x, past.y), 0.0);

    bool is_glyph = panel.x == 0.0;
    float cover = clamp((is_glyph ? in_glyph : in_panel) / footprint + 0.5, 0.0, 1.0);
    pixel = vec4(color.rgb, color.a * cover * (is_glyph ? legible : 1.0));
}
#endif
