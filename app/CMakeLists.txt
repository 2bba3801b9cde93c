function(hexscope_add_app_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "FILES;MAY_INCLUDE;MAY_NOT_USE;PUBLIC;PRIVATE")
    file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${layer_FILES})
    hexscope_add_layer(${name} FILES ${files} MAY_INCLUDE hexscope/ fmt/ glm/ ${layer_MAY_INCLUDE}
        MAY_NOT_USE ${layer_MAY_NOT_USE})
    target_include_directories(hexscope_${name} PUBLIC ${PROJECT_SOURCE_DIR}/app)
    target_link_libraries(hexscope_${name} PUBLIC ${layer_PUBLIC} PRIVATE fmt::fmt ${layer_PRIVATE})
    if(TARGET hexscope_workspace AND NOT name MATCHES "^(workspace|platform|render|codegen)$")
        target_precompile_headers(hexscope_${name} REUSE_FROM hexscope_workspace)
    endif()
endfunction()

foreach(dependency fmt cli11 glm cairo fonts)
    include(${PROJECT_SOURCE_DIR}/third_party/${dependency}.cmake)
endforeach()

if(EMSCRIPTEN)
    set(system_folders web/system)
    set(system_headers emscripten/)
elseif(WIN32)
    set(system_folders desktop/system desktop/system/windows)
    set(system_headers commdlg.h fcntl.h io.h share.h shellapi.h sys/ windows.h)
    find_package(Threads REQUIRED)
else()
    set(system_folders desktop/system desktop/system/posix)
    set(system_headers fcntl.h fontconfig/ sys/ ucontext.h unistd.h)
    find_package(Threads REQUIRED)
    pkg_check_modules(fontconfig REQUIRED IMPORTED_TARGET fontconfig)
endif()
list(TRANSFORM system_folders REPLACE ".+" "platform/\\0/*pp")
hexscope_add_app_layer(system
    FILES platform/platform.hpp platform/system/*pp ${system_folders}
    MAY_INCLUDE platform/platform.hpp "platform/([a-z]+/)?system/" ${system_headers}
    PUBLIC hexscope::io $<TARGET_NAME_IF_EXISTS:Threads::Threads>
    PRIVATE $<TARGET_NAME_IF_EXISTS:PkgConfig::fontconfig>)
if(MINGW)
    set(widening _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_) # See utf8_paths.cpp.
    target_link_options(hexscope_system INTERFACE LINKER:--wrap=${widening},--undefined=__wrap_${widening})
endif()
hexscope_add_app_layer(drawing FILES drawing/*pp drawing/art/*pp
    MAY_INCLUDE "drawing/[a-z_]+.hpp" drawing/art/ freetype/ platform/platform.hpp
    PUBLIC hexscope::system glm::glm
    PRIVATE PkgConfig::freetype)
hexscope_add_app_layer(workspace FILES workspace/*pp workspace/*/*pp
    MAY_INCLUDE workspace/ "drawing/[a-z_]+.hpp" drawing/art/ platform/platform.hpp
    PUBLIC hexscope::drawing)

# Parsing the workspace's headers is most of what a small feature costs to compile.
target_precompile_headers(hexscope_workspace PRIVATE workspace/workspace.hpp <hexscope/text.hpp> <fmt/format.h>)

hexscope_add_app_layer(views FILES drawing/views/*pp MAY_INCLUDE drawing/ workspace/ PUBLIC hexscope::workspace)
hexscope_add_app_layer(figure FILES figure/*pp MAY_INCLUDE figure/ drawing/ workspace/ cairo shaders/
    PUBLIC hexscope::views
    PRIVATE PkgConfig::cairo)
target_include_directories(hexscope_figure PRIVATE ${PROJECT_SOURCE_DIR})
hexscope_add_app_layer(codegen FILES codegen/*pp MAY_INCLUDE codegen/ drawing/rich_text.hpp PUBLIC hexscope::drawing)
file(GLOB templates CONFIGURE_DEPENDS codegen/templates/*.in)
foreach(template IN LISTS templates)
    cmake_path(GET template STEM LAST_ONLY template_name)
    string(MAKE_C_IDENTIFIER ${template_name} template_name)
    string(TOLOWER ${template_name} template_name)
    hexscope_embed(hexscope_codegen ${template_name} ${template})
endforeach()
hexscope_add_app_layer(cli FILES cli/*pp MAY_INCLUDE cli/ figure/ drawing/ workspace/ CLI/
    PUBLIC hexscope::figure hexscope::codegen
    PRIVATE CLI11::CLI11)
target_compile_definitions(hexscope_cli PRIVATE HEXSCOPE_VERSION="${PROJECT_VERSION}")
hexscope_embed(hexscope_drawing regular_font ${HEXSCOPE_REGULAR_FONT})
hexscope_embed(hexscope_drawing bold_font ${HEXSCOPE_BOLD_FONT})
hexscope_embed(hexscope_drawing code_font ${HEXSCOPE_CODE_FONT})
hexscope_embed(hexscope_drawing map_symbols ${CMAKE_CURRENT_SOURCE_DIR}/drawing/art/symbols.txt)
hexscope_embed(hexscope_drawing tool_icons ${CMAKE_CURRENT_SOURCE_DIR}/drawing/art/icons.txt)

if(HEXSCOPE_GUI)
    if(EMSCRIPTEN)
        set(window_folder web)
        set(window_headers emscripten/ features/lessons/ workspace/)
    else()
        set(window_folder desktop)
        set(window_headers GLFW/ unistd.h)
        include(${PROJECT_SOURCE_DIR}/third_party/glfw.cmake)
    endif()
    foreach(dependency imgui glad)
        include(${PROJECT_SOURCE_DIR}/third_party/${dependency}.cmake)
    endforeach()
    hexscope_add_app_layer(widgets FILES widgets/*pp MAY_INCLUDE widgets/ codegen/ drawing/ workspace/ figure/raster.hpp imgui
        PUBLIC hexscope::figure hexscope::codegen hexscope_imgui)
    hexscope_add_app_layer(render FILES render/*pp MAY_INCLUDE render/ drawing/ figure/raster.hpp glad/
        PUBLIC hexscope::figure hexscope_glad)
    hexscope_add_app_layer(platform FILES platform/window.hpp platform/loop/*pp platform/${window_folder}/*pp
        MAY_INCLUDE platform/ features/features.hpp widgets/ render/ cli/ drawing/ glad/ imgui ${window_headers}
        PUBLIC hexscope_panels hexscope::render $<TARGET_NAME_IF_EXISTS:glfw>)
    target_compile_definitions(hexscope_platform PUBLIC GLFW_INCLUDE_NONE)

    file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
    foreach(shader IN LISTS shaders)
        cmake_path(GET shader FILENAME shader_name)
        string(MAKE_C_IDENTIFIER ${shader_name} shader_name)
        hexscope_embed(hexscope_render ${shader_name} ${shader})
    endforeach()
endif()

add_subdirectory(features)

add_executable(hexscope main.cpp)
hexscope_strict_warnings(hexscope)
target_link_libraries(hexscope PRIVATE hexscope_features $<TARGET_NAME_IF_EXISTS:hexscope_platform>)
target_compile_definitions(hexscope PRIVATE $<$<BOOL:${HEXSCOPE_GUI}>:HEXSCOPE_GUI>)
if(EMSCRIPTEN)
    include(${PROJECT_SOURCE_DIR}/cmake/Page.cmake)
elseif(WIN32)
    enable_language(RC)
    foreach(side 16 32 48 256)
        list(APPEND icon_sides icon-${side}.png)
        list(APPEND draw_icons COMMAND rsvg-convert -w ${side} -h ${side} -o icon-${side}.png
            ${CMAKE_CURRENT_SOURCE_DIR}/packaging/hexscope.svg)
    endforeach()
    add_custom_command(OUTPUT hexscope.ico ${draw_icons}
        COMMAND icotool --create -o hexscope.ico ${icon_sides}
        DEPENDS packaging/hexscope.svg
        VERBATIM)
    configure_file(packaging/hexscope.rc.in hexscope.rc @ONLY)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/hexscope.rc PROPERTIES OBJECT_DEPENDS
        "${CMAKE_CURRENT_BINARY_DIR}/hexscope.ico;${CMAKE_CURRENT_SOURCE_DIR}/packaging/hexscope.manifest")
    target_sources(hexscope PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/hexscope.rc)
endif()
