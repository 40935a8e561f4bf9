# `run` builds the fuzzers themselves. This keeps them compiling, and in sight of clang-tidy.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(gait_fuzz_sources OBJECT ${sources})
target_include_directories(gait_fuzz_sources PRIVATE .. ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(gait_fuzz_sources PRIVATE gait_app)
gait_set_flags(gait_fuzz_sources)
