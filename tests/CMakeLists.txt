pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(gait_test_support STATIC ${support_sources})
target_include_directories(gait_test_support PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(gait_test_support PUBLIC gait PkgConfig::CMOCKA m)
gait_set_flags(gait_test_support)

# Makes one cmocka program of each test_*.c in a folder, linked with any further libraries named.
function(gait_add_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/test_*.c)
  foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE gait_test_support ${ARGN})
    gait_set_flags(${name})
    add_test(NAME ${name} COMMAND ${name})
  endforeach()
endfunction()

gait_add_tests(core)
