#include "target.h"

#include "cli/report.h"

#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

bool drawing_in_software(void)
{
    static const char *const names[] = {"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"};
    const char *driver = (const char *)glGetString(GL_RENDERER);
    for (size_t i = 0; driver && i < sizeof names / sizeof *names; i++)
        if (strstr(driver, names[i])) return true;
    return false;
}

static GLuint attach(const render_target *target, GLenum attachment, GLenum format, int samples)
{
    GLuint buffer = 0;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, target->width, target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

void target_free(render_target *target)
{
    glDeleteFramebuffers(2, target->framebuffers);
    glDeleteRenderbuffers(2, target->colors);
    glDeleteRenderbuffers(1, &target->depth);
    *target = (render_target){.samples = target->samples};
}

bool target_bind(render_target *target, int width, int height, gait_error *error)
{
    int drawn = target->samples > 0;
    if (width != target->width || height != target->height) {
        target_free(target);
        target->width = width;
        target->height = height;
        for (int i = 0; i <= drawn; i++) {
            glGenFramebuffers(1, &target->framebuffers[i]);
            glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffers[i]);
            target->colors[i] = attach(target, GL_COLOR_ATTACHMENT0, GL_RGBA8, i ? target->samples : 0);
        }
        target->depth = attach(target, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, target->samples);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
            return cli_error(error, GAIT_ERROR_LIMIT, "the graphics driver cannot draw %d x %d pixels", width, height);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffers[drawn]);
    glViewport(0, 0, width, height);
    return true;
}

static void copy(const render_target *target, GLuint from, GLuint to)
{
    int width = target->width, height = target->height;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, to);
}

static GLuint resolve(const render_target *target)
{
    if (target->samples) copy(target, target->framebuffers[1], target->framebuffers[0]);
    return target->framebuffers[0];
}

void target_present(const render_target *target)
{
    copy(target, resolve(target), 0);
}

static void write_bytes(void *file, void *bytes, int size)
{
    (void)fwrite(bytes, 1, (size_t)size, file);
}

bool target_write_png(const render_target *target, FILE *file, gait_error *error)
{
    int width = target->width, height = target->height;
    uint8_t *rgb = malloc((size_t)width * (size_t)height * 3);
    if (rgb) {
        glBindFramebuffer(GL_FRAMEBUFFER, resolve(target));
        glPixelStorei(GL_PACK_ALIGNMENT, 1);
        glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, rgb);
    }
    stbi_flip_vertically_on_write(1);
    bool encoded = rgb && stbi_write_png_to_func(write_bytes, file, width, height, 3, rgb, 3 * width);
    stbi_flip_vertically_on_write(0);
    free(rgb);
    return encoded || cli_error(error, GAIT_ERROR_MEMORY, "out of memory for a picture of %d x %d", width, height);
}
