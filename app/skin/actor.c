#include "actor.h"

#include "animator.h"
#include "cli/report.h"
#include "play/model_meshes.h"

#include <stb_ds.h>
#include <stdlib.h>

#define UNPAINTED_COLOR 0xC9C4BA

/* All that comes from the file and the profile. */
typedef struct costume {
    repertoire set;
    model_meshes meshes;
    char *choices; /* the [clips] that it was made from; an stb_ds array */
} costume;

struct actor {
    costume *costume;
    animator animator;
    gait_transform stance;
    float height;
    render_vertex *skinned; /* scratch; an stb_ds array */
};

static char *spell_choices(const gait_profile *profile)
{
    char *text = NULL;
    for (const gait_profile_entry *entry = NULL; (entry = gait_profile_next(profile, "clips", entry));) {
        size_t length = strlen(entry->key) + strlen(entry->value) + 2;
        (void)snprintf(arraddnptr(text, length + 1), length + 1, "%s=%s\n", entry->key, entry->value);
        (void)arrpop(text);
    }
    arrput(text, '\0');
    return text;
}

static void costume_destroy(costume *c)
{
    if (!c) return;
    model_meshes_free(&c->meshes);
    repertoire_free(&c->set);
    arrfree(c->choices);
    free(c);
}

/* Takes the place of the actor's costume, if it loads. */
static bool dress(actor *body, const actor_source *source, gait_error *error)
{
    costume *c = calloc(1, sizeof *c);
    if (!c) return cli_error(error, GAIT_ERROR_MEMORY, "out of memory");
    c->choices = spell_choices(source->profile);
    bool made = repertoire_load(&c->set, source->path, source->profile, source->profile_path, error) &&
                model_meshes_create(&c->meshes, c->set.rig->model, error);
    costume_destroy(made ? body->costume : c);
    if (made) body->costume = c;
    return made;
}

actor *actor_create(const actor_source *source, gait_error *error)
{
    actor *body = calloc(1, sizeof *body);
    if (body) body->height = source->height;
    if (body ? dress(body, source, error) : cli_error(error, GAIT_ERROR_MEMORY, "out of memory")) return body;
    free(body);
    return NULL;
}

void actor_destroy(actor *body)
{
    if (!body) return;
    costume_destroy(body->costume);
    arrfree(body->skinned);
    free(body);
}

void actor_report(const actor *body)
{
    cli_warn_of_model(body->costume->set.rig->model);
    repertoire_print(&body->costume->set, body->height, stderr);
}

void actor_revise(actor *body, const actor_source *source)
{
    char *choices = spell_choices(source->profile);
    bool same = strcmp(choices, body->costume->choices) == 0;
    arrfree(choices);
    if (same) return;
    gait_error fault;
    if (dress(body, source, &fault))
        actor_report(body);
    else
        cli_warn("%s (the clips stay as they were)", fault.message);
}

void actor_update(actor *body, const gait_pose *pose, float height, float seconds)
{
    body->stance = (gait_transform){pose->feet, pose->rotation};
    body->height = height;
    animator_advance(&body->animator, &body->costume->set, pose, height, seconds);
}

static void skin_mesh(actor *body, const gait_model_instance *instance)
{
    const costume *c = body->costume;
    const gait_model_mesh *mesh = gait_model_mesh_at(c->set.rig->model, instance->mesh);
    arrsetlen(body->skinned, mesh->vertex_count);
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        mat4s carrier = armature_carrier(&c->set.bones, instance, i);
        render_vertex *vertex = &body->skinned[i];
        *vertex = model_meshes_vertex(&mesh->vertices[i]);
        vertex->position = glms_mat4_mulv3(carrier, vertex->position, 1);
        vertex->normal = glms_vec3_normalize(glms_mat4_mulv3(carrier, vertex->normal, 0));
    }
    render_mesh_move(c->meshes.meshes[instance->mesh], body->skinned, mesh->vertex_count);
}

void actor_draw(actor *body, renderer *r, float opacity)
{
    costume *c = body->costume;
    const gait_rig *rig = c->set.rig;
    const render_material unpainted = painted(UNPAINTED_COLOR, PATTERN_NONE, 0.2f);
    mat4s stance = glms_scale_uni(matrix_of(body->stance), body->height);
    animator_pose(&body->animator, &c->set);
    for (uint32_t i = 0; i < rig->model->instance_count; i++) {
        if (!c->set.shown[i]) continue;
        const gait_model_instance *instance = gait_model_instance_at(rig->model, i);
        bool is_rigid = gait_rig_skin_at(rig, instance->mesh)->bone_count == 0;
        if (!is_rigid) skin_mesh(body, instance);
        mat4s matrix = is_rigid ? glms_mat4_mul(stance, c->set.bones.places[instance->node]) : stance;
        render_material material = model_meshes_material(&c->meshes, instance->mesh, &unpainted);
        material.fade = 1 - opacity;
        renderer_draw(r, &(render_item){c->meshes.meshes[instance->mesh], material, matrix, 0});
    }
}
