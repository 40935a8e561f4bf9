gait_add_tests(${CMAKE_CURRENT_SOURCE_DIR} gait_app)
target_compile_definitions(test_window PRIVATE GAIT_COMMAND="$<TARGET_FILE:gait_command>"
                                               YARD="${CMAKE_CURRENT_SOURCE_DIR}/yard.json")
add_dependencies(test_window gait_command)
target_compile_definitions(test_session PRIVATE HALL="${CMAKE_CURRENT_SOURCE_DIR}/hall.obj")
target_compile_definitions(test_sound PRIVATE FLOORS="${CMAKE_CURRENT_SOURCE_DIR}/floors.json")
