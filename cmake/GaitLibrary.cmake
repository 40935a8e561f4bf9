# Raised only if a promise in tests/abi/baseline.txt is ever broken.
set(GAIT_SOVERSION 0)

# Windows is told what to export by a list, so that the same objects also serve the static library.
function(gait_export_by_list target)
  file(GLOB headers include/gait/*.h)
  set(text "EXPORTS\n")
  foreach(header IN LISTS headers)
    file(READ ${header} declarations)
    string(REGEX MATCHALL "\nGAIT_API [^(]+" heads "${declarations}")
    foreach(head IN LISTS heads)
      string(REGEX MATCH "[a-z0-9_]+$" name "${head}")
      string(APPEND text "${name}\n")
    endforeach()
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
  file(CONFIGURE OUTPUT ${target}.def CONTENT "${text}")
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.def)
endfunction()

# Makes the static library TARGET of the sources, with the current folder's include/ and src/; and,
# if anything needs it, TARGET_shared of the same objects. gait::NAME is one of the two.
function(gait_add_library target name)
  add_library(${target} STATIC ${ARGN})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name}_static)
  if(MSVC)
    # The shared library's import library takes the plain name.
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${target}_static)
  endif()
  set(variants ${target})

  get_property(can_share GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
  if(can_share AND (GAIT_INSTALL OR BUILD_SHARED_LIBS))
    add_library(${target}_shared SHARED $<TARGET_OBJECTS:${target}>)
    add_dependencies(${target}_shared ${target})
    set_target_properties(${target}_shared PROPERTIES OUTPUT_NAME ${target} EXPORT_NAME ${name}_shared LINKER_LANGUAGE C
                                                      VERSION ${GAIT_VERSION} SOVERSION ${GAIT_SOVERSION})
    if(WIN32)
      gait_export_by_list(${target}_shared)
    endif()
    list(APPEND variants ${target}_shared)
  endif()

  foreach(variant IN LISTS variants)
    target_include_directories(${variant} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE src)
    target_link_libraries(${variant} PRIVATE $<$<BOOL:${UNIX}>:m>)
    set_target_properties(${variant} PROPERTIES C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
    gait_set_flags(${variant})
  endforeach()
  if(CMAKE_C_COMPILER_ID STREQUAL "GNU" AND NOT WIN32)
    # Or its public functions could not be inlined into each other.
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  endif()
  set_property(GLOBAL APPEND PROPERTY GAIT_LIBRARIES_OF_${name} ${variants})

  # Gait's own programs use private functions, which only the static library has.
  if(BUILD_SHARED_LIBS AND can_share AND NOT PROJECT_IS_TOP_LEVEL)
    add_library(gait::${name} ALIAS ${target}_shared)
  else()
    add_library(gait::${name} ALIAS ${target})
  endif()
endfunction()
