gait_add_tests(. gait_test_scratch)
add_dependencies(test_command gait_command)
target_compile_definitions(test_command PRIVATE GAIT_COMMAND="$<TARGET_FILE:gait_command>"
                                                GAIT_EXAMPLES="${PROJECT_SOURCE_DIR}/examples")
target_compile_definitions(test_setup PRIVATE GAIT_SETUP="${PROJECT_SOURCE_DIR}/scripts/setup")
