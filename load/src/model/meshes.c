#include <math.h>
#include <stdlib.h>

#include "model/source.h"

static float from_srgb(float value)
{
    return value <= 0.04045f ? value / 12.92f : powf((value + 0.055f) / 1.055f, 2.4f);
}

/* The set of UVs that the mesh's base texture uses. */
static const struct aiVector3D *texture_coordinates(const struct aiScene *scene, const struct aiMesh *mesh)
{
    int channel = 0;
    aiGetMaterialIntegerArray(scene->mMaterials[mesh->mMaterialIndex], AI_MATKEY_UVWSRC(aiTextureType_DIFFUSE, 0),
                              &channel, NULL);
    bool usable = channel >= 0 && channel < AI_MAX_NUMBER_OF_TEXTURECOORDS && mesh->mTextureCoords[channel];
    return mesh->mTextureCoords[usable ? channel : 0];
}

/* Bakes in KHR_texture_transform, which Assimp restates about the image's middle with V upwards. */
static void transform_gltf_uvs(const struct aiMaterial *material, gait_model_mesh *mesh)
{
    float given[5];
    unsigned count = LOAD_COUNT(given);
    if (aiGetMaterialFloatArray(material, AI_MATKEY_UVTRANSFORM(aiTextureType_DIFFUSE, 0), given, &count) ||
        count != LOAD_COUNT(given))
        return;
    float scale_u = given[2], scale_v = given[3], cosine = cosf(-given[4]), sine = sinf(-given[4]);
    float offset_u = given[0] - scale_u * (1 - cosine + sine) / 2;
    float offset_v = scale_v * (sine + cosine - 1) / 2 + 1 - scale_v - given[1];
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        float *uv = mesh->vertices[i].uv, u = uv[0] * scale_u, v = uv[1] * scale_v;
        uv[0] = cosine * u + sine * v + offset_u;
        uv[1] = cosine * v - sine * u + offset_v;
    }
}

static gait_model_vertex vertex_at(const model_source *source, const struct aiMesh *mesh, const struct aiVector3D *uvs,
                                   unsigned index)
{
    struct aiVector3D at = mesh->mVertices[index];
    gait_model_vertex vertex = {.position = {at.x, at.y, at.z}, .color = {1, 1, 1, 1}};
    if (mesh->mNormals) {
        struct aiVector3D normal = mesh->mNormals[index];
        vertex.normal = gait_model_unit_normal(normal.x, normal.y, normal.z);
    }
    if (uvs && isfinite(uvs[index].x + uvs[index].y)) {
        vertex.uv[0] = uvs[index].x;
        vertex.uv[1] = 1 - uvs[index].y;
    }
    if (mesh->mColors[0]) {
        struct aiColor4D color = mesh->mColors[0][index];
        const float parts[4] = {color.r, color.g, color.b, color.a};
        for (int i = 0; i < 4; i++)
            if (isfinite(parts[i]))
                vertex.color[i] = source->format == MODEL_OBJ && i < 3 ? from_srgb(parts[i]) : parts[i];
    }
    return vertex;
}

static bool check_mesh(const model_source *source, const struct aiMesh *mesh, uint32_t *triangle_count)
{
    for (unsigned i = 0; i < mesh->mNumVertices; i++) {
        struct aiVector3D at = mesh->mVertices[i];
        if (!isfinite(at.x) || !isfinite(at.y) || !isfinite(at.z))
            return LOAD_REFUSE(source->error, "mesh \"%.80s\", vertex %u: the position is not finite", mesh->mName.data,
                               i);
    }
    *triangle_count = 0;
    for (unsigned i = 0; i < mesh->mNumFaces; i++) *triangle_count += mesh->mFaces[i].mNumIndices == 3;
    return *triangle_count <= GAIT_MAX_TRIANGLES ||
           LOAD_FAIL(source->error, GAIT_ERROR_LIMIT, "mesh \"%.80s\" has more than the limit of %d triangles",
                     mesh->mName.data, GAIT_MAX_TRIANGLES);
}

static bool take_mesh(const model_source *source, const struct aiMesh *from, gait_model_mesh *mesh)
{
    uint32_t triangle_count;
    if (!check_mesh(source, from, &triangle_count) ||
        !gait_model_make_loose_triangles(mesh, triangle_count, source->error))
        return false;
    const struct aiVector3D *uvs = texture_coordinates(source->scene, from);
    mesh->material = from->mMaterialIndex;
    mesh->has_uvs = uvs != NULL;
    mesh->has_colors = from->mColors[0] != NULL;

    /* Flat shading needs loose triangles. Otherwise they share the file's vertices, if that is fewer. */
    bool share = from->mNormals && from->mNumVertices < mesh->vertex_count;
    uint32_t corner = 0;
    for (unsigned i = 0; i < from->mNumFaces; i++) {
        const struct aiFace *face = &from->mFaces[i];
        for (int k = 0; k < 3 && face->mNumIndices == 3; k++, corner++) {
            if (share) mesh->indices[corner] = face->mIndices[k];
            mesh->vertices[mesh->indices[corner]] = vertex_at(source, from, uvs, face->mIndices[k]);
        }
    }
    if (share) {
        mesh->vertex_count = from->mNumVertices;
        gait_model_vertex *trimmed = realloc(mesh->vertices, ((size_t)mesh->vertex_count + 1) * sizeof *trimmed);
        if (trimmed) mesh->vertices = trimmed;
    }
    if (!from->mNormals) gait_model_shade_flat(mesh);
    if (source->format == MODEL_GLTF || source->format == MODEL_GLB)
        transform_gltf_uvs(source->scene->mMaterials[mesh->material], mesh);
    return true;
}

bool gait_model_take_meshes(model_source *source)
{
    gait_model *model = source->model;
    model->meshes = calloc((size_t)source->scene->mNumMeshes + 1, sizeof *model->meshes);
    if (!model->meshes) return LOAD_FAIL_MEMORY(source->error);
    model->mesh_count = source->scene->mNumMeshes;
    for (uint32_t i = 0; i < model->mesh_count; i++)
        if (!take_mesh(source, source->scene->mMeshes[i], &model->meshes[i])) return false;
    return true;
}
