gait_add_tests(. gait_test_scratch gait_bench_parts)
add_dependencies(test_bench_commands gait_command gait_bench_program gait_bench_gait)
target_compile_definitions(test_bench_commands PRIVATE GAIT_COMMAND="$<TARGET_FILE:gait_command>"
                                                       GAIT_BENCH="$<TARGET_FILE:gait_bench_program>"
                                                       GAIT_MODULE="$<TARGET_FILE:gait_bench_gait>")
