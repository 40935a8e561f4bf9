pkg_check_modules(GAIT_LOAD_NEEDS REQUIRED IMPORTED_TARGET assimp libcjson)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
gait_add_library(gait_load load ${sources})
set(core ${PROJECT_SOURCE_DIR}/src)
target_include_directories(gait_load PRIVATE ${core})
target_compile_definitions(gait_load PRIVATE GAIT_LOAD_INTERNAL _XOPEN_SOURCE=700 _FILE_OFFSET_BITS=64)
target_link_libraries(gait_load PUBLIC gait PRIVATE PkgConfig::GAIT_LOAD_NEEDS)

if(TARGET gait_load_shared)
  # The shared core hides these helpers, so this library has its own, hidden too.
  target_sources(gait_load_shared PRIVATE ${core}/base/error.c ${core}/base/sized.c ${core}/base/text.c
                                          ${core}/spelling/nearest.c)
  target_include_directories(gait_load_shared PRIVATE ${core})
  target_compile_definitions(gait_load_shared PRIVATE GAIT_API=)
  target_link_libraries(gait_load_shared PUBLIC gait_shared PRIVATE PkgConfig::GAIT_LOAD_NEEDS)
  set_target_properties(gait_load_shared PROPERTIES EXPORT_COMPILE_COMMANDS OFF
                                                    INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
endif()
