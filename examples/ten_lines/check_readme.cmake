# The README shows exactly the ten lines that main.c compiles.
file(READ ${CMAKE_CURRENT_LIST_DIR}/main.c source)
file(READ ${CMAKE_CURRENT_LIST_DIR}/../../README.md readme)

string(REGEX MATCH "/\\* The ten lines \\*/(\n.*\n)    /\\* End of the ten lines" found "${source}")
string(REPLACE "\n    " "\n" lines "${CMAKE_MATCH_1}")
string(REGEX REPLACE "[^\n]" "" breaks "${lines}")
string(LENGTH "${breaks}" break_count)
if(NOT break_count EQUAL 11)
  message(FATAL_ERROR "main.c does not mark ten lines:${lines}")
endif()

string(FIND "${readme}" "```c${lines}```" place)
if(place EQUAL -1)
  message(FATAL_ERROR "README.md should hold this block:${lines}")
endif()
