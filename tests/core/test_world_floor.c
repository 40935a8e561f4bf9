#include "support/world_kit.h"

static gait_world *world_with_ground(void)
{
    gait_world *world = gait_world_create(NULL, NULL);
    kit_add(world, kit_box_def(v3(0, -0.5f, 0), v3(60, 1, 60)));
    return world;
}

static void add_cube_mesh(gait_world *world, bool inward, gait_vec3 centre, gait_vec3 size)
{
    gait_shape_def def = kit_cube_mesh_def(world, inward);
    def.transform.position = centre;
    def.scale = size;
    kit_add(world, def);
}

/* Destroys the world. */
static gait_vec3 floor_near(gait_world *world, gait_vec3 around, gait_vec3 up)
{
    gait_floor_query query = gait_floor_query_defaults();
    query.around = around;
    query.up = up;
    gait_vec3 feet = {0};
    assert_true(gait_world_find_floor(world, &query, &feet, NULL));
    gait_world_destroy(world);
    return feet;
}

static const gait_vec3 up = {0, 1, 0};

TEST(open_floor_is_found_from_above_below_and_upside_down)
{
    assert_vec_near(floor_near(world_with_ground(), v3(3, 9, 4), up), v3(3, 0, 4), 1e-5);
    assert_vec_near(floor_near(world_with_ground(), v3(3, -9, 4), up), v3(3, 0, 4), 1e-5);
    assert_vec_near(floor_near(world_with_ground(), v3(3, 9, 4), v3(0, -2, 0)), v3(3, -1, 4), 1e-5);
}

TEST(it_keeps_out_of_a_block_and_an_arms_length_from_it)
{
    for (int as_mesh = 0; as_mesh < 2; as_mesh++) {
        gait_world *world = world_with_ground();
        if (as_mesh)
            add_cube_mesh(world, false, v3(0, 9, 0), v3(6, 20, 6));
        else
            kit_add(world, kit_box_def(v3(0, 9, 0), v3(6, 20, 6)));
        gait_vec3 feet = floor_near(world, v3(0, 1, 0), up);
        assert_near(feet.y, 0, 1e-5);
        assert_between(v3_largest(feet), 4.3, 5);
    }
}

TEST(it_stands_inside_a_room_whose_faces_point_inward)
{
    gait_world *world = gait_world_create(NULL, NULL);
    add_cube_mesh(world, true, v3(0, 2, 0), v3(10, 4, 10));
    assert_vec_near(floor_near(world, v3(0, 6, 0), up), v3(0, 0, 0), 1e-5);
}

TEST(it_passes_over_a_post_and_a_low_ceiling)
{
    gait_world *world = world_with_ground();
    kit_add(world, kit_box_def(v3(0, 2, 0), v3(0.4f, 4, 0.4f)));
    assert_near(floor_near(world, v3(0, 4, 0), up).y, 0, 1e-5);
    world = world_with_ground();
    kit_add(world, kit_box_def(v3(0, 1.75f, 0), v3(20, 0.5f, 20)));
    assert_vec_near(floor_near(world, v3(0, 0, 0), up), v3(0, 2, 0), 1e-5);
}

TEST(a_far_island_wound_the_wrong_way_is_found)
{
    const gait_vec3 island[3] = {{40, 3, 17}, {41.5f, 3, 17}, {40, 3, 18.5f}};
    gait_world *world = gait_world_create(NULL, NULL);
    gait_mesh_def mesh = kit_soup_def(island, 3);
    assert_true(gait_world_add_mesh(world, &mesh, NULL));
    assert_vec_near(floor_near(world, v3(0, 0, 0), up), v3(40.5f, 3, 17.5f), 1);
}

TEST(a_steep_slope_is_floor_only_if_the_query_allows_it)
{
    const gait_vec3 slope[3] = {{-20, -30, -20}, {-20, -30, 20}, {20, 30, 0}};
    gait_world *world = gait_world_create(NULL, NULL);
    gait_mesh_def mesh = kit_soup_def(slope, 3);
    assert_true(gait_world_add_mesh(world, &mesh, NULL));
    gait_floor_query query = gait_floor_query_defaults();
    gait_vec3 feet;
    gait_error error = {0};
    assert_false(gait_world_find_floor(world, &query, &feet, &error));
    assert_int_equal(error.code, GAIT_ERROR_NOT_FOUND);
    query.max_slope = 60;
    assert_true(gait_world_find_floor(world, &query, &feet, NULL));
    assert_vec_near(feet, v3(0, 0.3f * (f_sqrt(1 + 1.5f * 1.5f) - 1), 0), 1e-4);
    gait_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(open_floor_is_found_from_above_below_and_upside_down),
        cmocka_unit_test(it_keeps_out_of_a_block_and_an_arms_length_from_it),
        cmocka_unit_test(it_stands_inside_a_room_whose_faces_point_inward),
        cmocka_unit_test(it_passes_over_a_post_and_a_low_ceiling),
        cmocka_unit_test(a_far_island_wound_the_wrong_way_is_found),
        cmocka_unit_test(a_steep_slope_is_floor_only_if_the_query_allows_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
