gait_add_tests(. gait_test_scratch)
add_dependencies(test_command gait_command)
target_compile_definitions(test_command PRIVATE GAIT_COMMAND="$<TARGET_FILE:gait_command>"
                                                GAIT_EXAMPLES="${PROJECT_SOURCE_DIR}/examples")
target_compile_definitions(test_setup PRIVATE GAIT_SETUP="${PROJECT_SOURCE_DIR}/scripts/setup")
pkg_check_modules(SCENARIO_JSON REQUIRED IMPORTED_TARGET libcjson)
add_dependencies(test_scenarios gait_command)
target_link_libraries(test_scenarios PRIVATE PkgConfig::SCENARIO_JSON)
target_compile_definitions(test_scenarios PRIVATE GAIT_COMMAND="$<TARGET_FILE:gait_command>"
                                                  GAIT_SCENARIOS="${PROJECT_SOURCE_DIR}/tests/scenarios")
