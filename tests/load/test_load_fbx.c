#include <string.h>

#include "load/scratch.h"

/* One triangle, moved 100 units along X. */
static void write_fbx(int up_axis, double centimetres_a_unit)
{
    write_text("a.fbx",
               "; FBX 7.4.0 project file\nFBXHeaderExtension: {\n FBXHeaderVersion: 1003\n FBXVersion: 7400\n}\n"
               "GlobalSettings: {\n Version: 1000\n Properties70: {\n"
               "  P: \"UpAxis\", \"int\", \"Integer\", \"\",%d\n"
               "  P: \"FrontAxis\", \"int\", \"Integer\", \"\",%d\n"
               "  P: \"FrontAxisSign\", \"int\", \"Integer\", \"\",%d\n"
               "  P: \"UnitScaleFactor\", \"double\", \"Number\", \"\",%g\n }\n}\n"
               "Objects: {\n Geometry: 1, \"Geometry::ramp\", \"Mesh\" {\n"
               "  Vertices: *9 {\n   a: 0,0,0,100,0,0,0,200,300\n  }\n"
               "  PolygonVertexIndex: *3 {\n   a: 0,1,-3\n  }\n }\n"
               " Model: 2, \"Model::ramp\", \"Mesh\" {\n  Version: 232\n  Properties70: {\n"
               "   P: \"Lcl Translation\", \"Lcl Translation\", \"\", \"A\",100,0,0\n  }\n }\n}\n"
               "Connections: {\n C: \"OO\",2,0\n C: \"OO\",1,2\n}\n",
               up_axis, 3 - up_axis, up_axis == 2 ? -1 : 1, centimetres_a_unit);
}

static void assert_bounds(bool z_up, gait_vec3 low, gait_vec3 high)
{
    gait_model_options options = gait_model_defaults();
    options.z_up = z_up;
    gait_model *model = must_load_model("a.fbx", &options);
    assert_vec_near(model->low, low, 1e-4);
    assert_vec_near(model->high, high, 1e-4);
    gait_model_destroy(model);
}

TEST(follows_the_files_units)
{
    write_fbx(1, 1);
    assert_bounds(false, (gait_vec3){1, 0, 0}, (gait_vec3){2, 2, 3});
    write_fbx(1, 2.54);
    assert_bounds(false, (gait_vec3){2.54f, 0, 0}, (gait_vec3){5.08f, 5.08f, 7.62f});
}

TEST(turns_a_z_up_file_once)
{
    write_fbx(2, 1);
    assert_bounds(false, (gait_vec3){1, 0, -2}, (gait_vec3){2, 3, 0});
    assert_bounds(true, (gait_vec3){1, 0, -2}, (gait_vec3){2, 3, 0});
}

TEST(refuses_every_cut_of_a_text_file)
{
    write_fbx(1, 1);
    const char *whole = read_text("a.fbx");
    for (size_t size = 1; size < strlen(whole) - 1; size++) {
        write_bytes("cut.fbx", whole, size);
        assert_contains(model_refusal("cut.fbx"), "cut short");
    }
}

TEST(refuses_a_binary_file_that_stops_after_a_whole_record)
{
    static const char bytes[] = "Kaydara FBX Binary  \0\x1A\0\xE8\x1C\0\0"
                                "\x29\0\0\0\0\0\0\0\0\0\0\0\x01X";
    write_bytes("cut.fbx", bytes, sizeof bytes - 1);
    assert_contains(model_refusal("cut.fbx"), "byte 41: the file is cut short");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(follows_the_files_units),
        scratch_test(turns_a_z_up_file_once),
        scratch_test(refuses_every_cut_of_a_text_file),
        scratch_test(refuses_a_binary_file_that_stops_after_a_whole_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
