add_library(gait_bundle STATIC bundle.c digest.c)
target_include_directories(gait_bundle PUBLIC .. ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/load/src)
target_compile_definitions(gait_bundle PUBLIC GAIT_LOAD_INTERNAL)
target_link_libraries(gait_bundle PUBLIC gait_load)
gait_set_flags(gait_bundle)

add_executable(gait_pack_scenarios pack.c)
add_executable(gait_play_bundle play.c scenario.c crowd.c)
foreach(target gait_pack_scenarios gait_play_bundle)
  target_link_libraries(${target} PRIVATE gait_bundle)
  gait_set_flags(${target})
endforeach()

add_test(NAME hashes_are_current COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/hashes test ${PROJECT_BINARY_DIR})
