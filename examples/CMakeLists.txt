enable_language(CXX)
find_package(PkgConfig REQUIRED)

# Makes the program NAME from main.c, and the library NAME_parts, which tests link, from the folder's other files.
# All are compiled as C++ too. Further arguments are libraries.
function(gait_add_example name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  foreach(source ${sources})
    get_filename_component(stem ${source} NAME_WE)
    configure_file(${source} cpp/${folder}/${stem}.cpp COPYONLY)
    list(APPEND copies ${CMAKE_CURRENT_BINARY_DIR}/cpp/${folder}/${stem}.cpp)
  endforeach()
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(${name}_parts STATIC ${sources})
  target_include_directories(${name}_parts PUBLIC ${folder})
  target_link_libraries(${name}_parts PUBLIC gait::gait ${ARGN} m)
  add_executable(${name} ${folder}/main.c)
  add_library(${name}_cpp OBJECT ${copies})
  gait_set_flags(${name}_parts)
  foreach(target ${name} ${name}_cpp)
    target_link_libraries(${target} PRIVATE ${name}_parts)
    gait_set_flags(${target})
  endforeach()
endfunction()

add_subdirectory(ten_lines)
gait_add_example(ladder ladder)

pkg_check_modules(ODE REQUIRED IMPORTED_TARGET ode)
gait_add_example(ode_dock ode PkgConfig::ODE)

pkg_check_modules(SPLIT_SCREEN REQUIRED IMPORTED_TARGET sdl2 epoxy)
gait_add_example(split_screen split_screen PkgConfig::SPLIT_SCREEN)
target_compile_definitions(split_screen_parts PUBLIC _POSIX_C_SOURCE=200809L)

if(UNIX)
  gait_add_example(network network)
  target_compile_definitions(network_parts PUBLIC _POSIX_C_SOURCE=200809L)
endif()
