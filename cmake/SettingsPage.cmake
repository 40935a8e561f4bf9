# Writes docs/settings.md: cmake -DPRINTER=BUILD/tests/gait_settings_page -P cmake/SettingsPage.cmake
# With -DCHECK=ON it only fails if that page is out of date.
cmake_minimum_required(VERSION 3.21)
set(page "${CMAKE_CURRENT_LIST_DIR}/../docs/settings.md")
execute_process(COMMAND ${PRINTER} OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)

if(CHECK)
  file(READ "${page}" current)
  if(NOT current STREQUAL text)
    message(FATAL_ERROR "docs/settings.md is out of date: run make docs")
  endif()
else()
  file(WRITE "${page}" "${text}")
endif()
