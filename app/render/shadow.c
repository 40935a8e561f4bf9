#include "shadow.h"

/* Half the widths of the finest and the coarsest map, in metres. */
#define NEAREST_REACH 9.0f
#define FARTHEST_REACH 70.0f
/* Each map lies this share of its reach ahead of the eye, as what is behind cannot be seen. */
#define LEAD 0.6f
/* Half the depth that a map holds; casters nearer the sun are flattened onto its front. */
#define DEPTH_REACH 200.0f

shadow_maps shadow_maps_create(int size, int count)
{
    shadow_maps maps = {.size = size, .count = count};
    glGenTextures(1, &maps.texture);
    glActiveTexture(GL_TEXTURE0 + UNIT_SHADOW);
    glBindTexture(GL_TEXTURE_2D_ARRAY, maps.texture);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT32F, size, size, count, 0, GL_DEPTH_COMPONENT, GL_FLOAT,
                 NULL);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glActiveTexture(GL_TEXTURE0 + UNIT_IMAGE);
    glGenFramebuffers(1, &maps.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, maps.framebuffer);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    return maps;
}

void shadow_maps_free(shadow_maps *maps)
{
    glDeleteTextures(1, &maps->texture);
    glDeleteFramebuffers(1, &maps->framebuffer);
}

void shadow_maps_aim(const shadow_maps *maps, vec3s forward, frame_uniforms *frame)
{
    vec3s eye = glms_vec3(frame->eye_and_fog);
    mat4s turn = glms_lookat(glms_vec3(frame->sun_and_time), glms_vec3_zero(), xyz(0, 1, 0));
    frame->to_sun = glms_mat4_mul(glms_scale_make(xyz(1, 1, -1 / DEPTH_REACH)), turn);
    frame->to_sun.col[3].z -= glms_mat4_mulv3(frame->to_sun, eye, 1).z;

    for (int i = 0; i < maps->count; i++) {
        float reach = NEAREST_REACH * powf(FARTHEST_REACH / NEAREST_REACH, (float)i / (float)(maps->count - 1));
        vec3s centre = glms_mat4_mulv3(frame->to_sun, along(eye, forward, LEAD * reach), 1);
        /* A map keeps its size and moves by whole texels, so edges do not shimmer. */
        float texel = 2 * reach / (float)maps->size;
        frame->cascades[i] =
            (vec4s){{roundf(centre.x / texel) * texel, roundf(centre.y / texel) * texel, 1 / reach, texel}};
    }
}

mat4s shadow_maps_begin(const shadow_maps *maps, int cascade, const frame_uniforms *frame)
{
    glBindFramebuffer(GL_FRAMEBUFFER, maps->framebuffer);
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, maps->texture, 0, cascade);
    glViewport(0, 0, maps->size, maps->size);
    glClear(GL_DEPTH_BUFFER_BIT);
    vec4s square = frame->cascades[cascade];
    mat4s crop = glms_translate(glms_scale_make(xyz(square.z, square.z, 1)), xyz(-square.x, -square.y, 0));
    return glms_mat4_mul(crop, frame->to_sun);
}
