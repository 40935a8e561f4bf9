/* What lets a program run with loaders older or newer than its headers. */
#include "gait/load_rig.h"
#include "gait/load_scenario.h"
#include "load/scratch.h"

#include <string.h>

static const char TRIANGLE[] = "v 0 0 0\nv 1 0 0\nv 0 0 -1\nf 1 2 3\n";

TEST(newer_options_are_read_unless_they_use_what_is_unknown)
{
    write_text("a.obj", "%s", TRIANGLE);
    struct {
        gait_model_options known;
        uint64_t newer;
    } options = {.newer = 7};
    gait_model_options_init(&options.known, sizeof options);
    options.known.scale = 2;
    gait_error error;
    gait_model *model = gait_model_load("a.obj", &options.known, &error);
    assert_true(model && model->high.x == 2);
    gait_model_destroy(model);

    options.newer = 1;
    assert_true(!gait_model_load("a.obj", &options.known, &error) && strstr(error.message, "newer than Gait"));
    options.known.size = 0;
    assert_true(!gait_model_load("a.obj", &options.known, &error) && strstr(error.message, "size is 0"));
}

TEST(rows_end_in_null)
{
    write_text("a.obj", "%s", TRIANGLE);
    gait_rig *rig = gait_rig_load("a.obj", NULL, NULL);
    const gait_model *model = rig ? rig->model : NULL;
    assert_int_equal(gait_model_mesh_at(model, gait_model_instance_at(model, 0)->mesh)->index_count, 3);
    assert_int_equal(gait_model_node_at(model, 0)->parent, -1);
    assert_true(gait_model_material_at(model, 0)->is_default);
    assert_int_equal(gait_rig_skin_at(rig, 0)->bone_count, 0);
    assert_false(gait_model_mesh_at(model, 1) || gait_model_instance_at(model, 1) || gait_model_texture_at(model, 0));
    assert_false(gait_model_node_at(model, UINT32_MAX) || gait_model_material_at(model, UINT32_MAX));
    assert_false(gait_rig_skin_at(rig, 1) || gait_rig_clip_at(rig, 0));
    assert_false(gait_model_mesh_at(NULL, 0) || gait_rig_skin_at(NULL, 0) || gait_rig_track_at(NULL, 0));
    gait_rig_destroy(rig);
}

TEST(a_scenario_fills_the_callers_structs_by_their_size)
{
    write_text("a.json",
               "{\"shapes\": [{\"sphere\": 2, \"spin\": 1}], \"input\": [{\"seconds\": 1, \"move\": [0, 1]}]}");
    gait_scenario *scenario = gait_scenario_load("a.json", NULL, NULL);
    struct {
        gait_input known;
        uint32_t newer;
    } input = {.known.size = sizeof input, .newer = 7};
    assert_true(gait_scenario_input(scenario, 0, &input.known));
    assert_true(input.known.size == sizeof input && input.known.keys_forward == 1 && input.newer == 0);
    input.known.size = sizeof input.known.size;
    assert_false(gait_scenario_input(scenario, 0, &input.known));

    gait_shape_def def = gait_shape_defaults();
    assert_true(gait_scenario_shape_def(scenario, 0, &def, NULL) && def.kind == GAIT_SHAPE_SPHERE && def.radius == 2);
    assert_true(gait_scenario_shape_moves(scenario, 0) && !gait_scenario_shape_model(scenario, 0));
    gait_error error;
    assert_true(!gait_scenario_shape_def(scenario, 1, &def, &error) && strstr(error.message, "no shape 1"));
    gait_scenario_destroy(scenario);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(newer_options_are_read_unless_they_use_what_is_unknown),
        scratch_test(rows_end_in_null),
        scratch_test(a_scenario_fills_the_callers_structs_by_their_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
