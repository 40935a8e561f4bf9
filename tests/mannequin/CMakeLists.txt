gait_add_tests(${CMAKE_CURRENT_SOURCE_DIR} gait_app)
