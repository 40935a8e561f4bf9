gait_add_tests(. gait_test_scratch gait_bench_parts)
add_dependencies(test_bench_commands gait_command gait_bench_program gait_bench_gait)
target_compile_definitions(test_bench_commands PRIVATE GAIT_COMMAND="$<TARGET_FILE:gait_command>"
                                                       GAIT_BENCH="$<TARGET_FILE:gait_bench_program>"
                                                       GAIT_MODULE="$<TARGET_FILE:gait_bench_gait>")

# Built from only the sources that it needs, which keeps the ThreadSanitizer build short.
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
gait_add_tests(threads gait::load PkgConfig::STB Threads::Threads)
foreach(source app/bench/crowd app/bench/gait_driver app/bench/pool app/bench/site app/bench/starts app/bench/stopwatch
               app/cli/progress app/cli/report bench/sites)
  target_sources(test_bench_threads PRIVATE ${PROJECT_SOURCE_DIR}/${source}.c)
endforeach()
target_include_directories(test_bench_threads PRIVATE ${PROJECT_SOURCE_DIR}/app ${PROJECT_SOURCE_DIR}/bench)
target_compile_definitions(test_bench_threads PRIVATE _XOPEN_SOURCE=700)
