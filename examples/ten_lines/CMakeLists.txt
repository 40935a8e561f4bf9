enable_language(CXX)
configure_file(main.c main.cpp COPYONLY)

add_executable(ten_lines main.c)
add_executable(ten_lines_cpp ${CMAKE_CURRENT_BINARY_DIR}/main.cpp)
foreach(target ten_lines ten_lines_cpp)
  target_link_libraries(${target} PRIVATE gait::gait)
  gait_set_flags(${target})
  add_test(NAME ${target} COMMAND ${target})
  set_tests_properties(${target} PROPERTIES PASS_REGULAR_EXPRESSION
                       "^Walked [1-9]\\.[0-9] m and ended on the ground, with the camera [1-9]\\.[0-9] m behind\\.\n$")
endforeach()

add_test(NAME ten_lines_in_readme COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/check_readme.cmake)
