#ifdef VERTEX
out vec3 ray;

void main()
{
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 1.0, 1.0);
    ray = (from_clip * vec4(gl_Position.xy, 0.0, 1.0)).xyz;
}
#else
in vec3 ray;
out vec4 pixel;

vec4 hash(vec4 x, vec4 y)
{
    vec4 a = fract(x * 0.1031 + y * 0.3719), b = fract(y * 0.1373 - x * 0.2917);
    return fract((a + b + 19.19) * (a * 37.3 + 11.7) * (b + 3.1));
}

float noise(vec2 p)
{
    vec2 cell = floor(p), t = smoothstep(0.0, 1.0, p - cell);
    vec4 corners = hash(cell.x + vec4(0, 1, 0, 1), cell.y + vec4(0, 0, 1, 1));
    return mix(mix(corners.x, corners.y, t.x), mix(corners.z, corners.w, t.x), t.y);
}

float cloud(vec2 p)
{
    const int OCTAVES = FINE != 0 ? 5 : 3;
    float sum = 0.0, weight = 0.5;
    for (int i = 0; i < OCTAVES; i++) {
        sum += weight * noise(p);
        p = mat2(1.7, 1.2, -1.2, 1.7) * p + 7.3;
        weight *= 0.5;
    }
    return sum + weight;
}

void main()
{
    vec3 direction = normalize(ray);
    float height = max(direction.y, 0.0);
    float density = cloud(direction.xz / (height + 0.16) * 1.15 + vec2(sun_and_time.w * 0.006 + 3.0, 11.0));
    float cover = smoothstep(0.54, 0.72, density) * smoothstep(0.02, 0.2, height);
    vec3 puff = mix(vec3(1.9, 1.8, 1.7), vec3(0.85, 0.9, 1.05), smoothstep(0.64, 0.88, density));
    vec3 light = mix(sky(direction), puff, 0.85 * cover * cover);

    float off_sun = 1.0 - dot(direction, sun_and_time.xyz);
    light += SUNLIGHT * (0.004 / (off_sun + 0.004) + 12.0 * (1.0 - smoothstep(0.00025, 0.0004, off_sun)));

    // Dither, or the gradient shows bands.
    float grain = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
    pixel = vec4(display(light) + grain / 255.0, 1.0);
}
#endif
