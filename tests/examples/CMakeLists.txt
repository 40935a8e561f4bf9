gait_add_tests(${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_ode PRIVATE ode_dock_parts)
add_test(NAME ode_dock COMMAND ode_dock)
set_tests_properties(ode_dock PROPERTIES PASS_REGULAR_EXPRESSION "onto the ferry.*the crate at 33\\.0 m")
