# Builds the shaders and a font into the program, so that it runs from any folder.
find_file(GAIT_FONT NAMES Roboto-Medium.ttf DejaVuSans.ttf LiberationSans-Regular.ttf Arial.ttf
          PATHS /usr/share/fonts /usr/local/share/fonts /System/Library/Fonts/Supplemental $ENV{WINDIR}/Fonts
          PATH_SUFFIXES truetype/roboto/unhinted/RobotoTTF google-roboto truetype/dejavu dejavu-sans-fonts dejavu
                        truetype/liberation liberation-sans TTF truetype
          NO_CMAKE_FIND_ROOT_PATH DOC "The TrueType font for the app's text")
if(NOT GAIT_FONT)
  message(FATAL_ERROR "No font found: install Roboto or DejaVu Sans, or pass -DGAIT_FONT=/path/to/a.ttf")
endif()

function(gait_embed name path)
  file(READ ${path} hex HEX)
  string(REGEX REPLACE "(................................)" "\\1\n" hex "${hex}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${hex}")
  set(source ${CMAKE_CURRENT_BINARY_DIR}/assets/${name}.c)
  file(CONFIGURE OUTPUT ${source} CONTENT "const unsigned char asset_${name}[] = {\n${bytes}0};
const unsigned asset_${name}_size = sizeof asset_${name} - 1;\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  set(GAIT_ASSET_SOURCES ${GAIT_ASSET_SOURCES} ${source} PARENT_SCOPE)
endfunction()

gait_embed(font ${GAIT_FONT})
file(GLOB shaders CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/shaders/*.glsl)
foreach(shader ${shaders})
  get_filename_component(name ${shader} NAME_WE)
  gait_embed(${name} ${shader})
endforeach()
