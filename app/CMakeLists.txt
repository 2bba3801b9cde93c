# These layers all include the whole workspace, which costs more than their own code, so they compile in batches.
function(hexscope_add_app_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "MAY_INCLUDE;PUBLIC;PRIVATE")
    hexscope_add_layer(${name} FOLDERS ${name} MAY_INCLUDE hexscope/ fmt/ ${name}/ ${layer_MAY_INCLUDE})
    target_include_directories(hexscope_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(hexscope_${name} PUBLIC ${layer_PUBLIC} PRIVATE fmt::fmt ${layer_PRIVATE})
    set_target_properties(hexscope_${name} PROPERTIES UNITY_BUILD ON)
endfunction()

foreach(dependency fmt cli11 glm cairo fonts)
    include(${PROJECT_SOURCE_DIR}/third_party/${dependency}.cmake)
endforeach()
find_package(Threads REQUIRED)

hexscope_add_app_layer(explain PUBLIC hexscope::core)
hexscope_add_app_layer(workspace MAY_INCLUDE glm/ fcntl.h io.h share.h sys/ unistd.h
    PUBLIC hexscope::diagnose glm::glm Threads::Threads)
hexscope_add_app_layer(scene MAY_INCLUDE glm/ explain/ workspace/ PUBLIC hexscope::workspace hexscope::explain)
hexscope_add_app_layer(figure MAY_INCLUDE glm/ cairo ft2build.h FT_ freetype/ explain/ workspace/ scene/
    PUBLIC hexscope::scene
    PRIVATE PkgConfig::cairo)
hexscope_add_app_layer(cli MAY_INCLUDE explain/ workspace/ scene/ figure/ CLI/
    PUBLIC hexscope::figure
    PRIVATE CLI11::CLI11)
target_compile_definitions(hexscope_cli PRIVATE HEXSCOPE_VERSION="${PROJECT_VERSION}")

file(GLOB lessons CONFIGURE_DEPENDS lessons/*.hexlesson)
hexscope_embed(hexscope_workspace lessons ${lessons})
hexscope_embed(hexscope_workspace sample_log ${PROJECT_SOURCE_DIR}/docs/examples/truncated-rows.jsonl)
hexscope_embed(hexscope_scene regular_font ${HEXSCOPE_REGULAR_FONT})
hexscope_embed(hexscope_scene bold_font ${HEXSCOPE_BOLD_FONT})

add_executable(hexscope main.cpp)
hexscope_strict_warnings(hexscope)
target_link_libraries(hexscope PRIVATE hexscope::cli)
if(MSVC)
    target_sources(hexscope PRIVATE packaging/utf-8.manifest)
endif()

if(NOT HEXSCOPE_GUI)
    return()
endif()

foreach(dependency glfw imgui glad)
    include(${PROJECT_SOURCE_DIR}/third_party/${dependency}.cmake)
endforeach()

hexscope_add_app_layer(render MAY_INCLUDE glm/ glad/ scene/ PUBLIC hexscope::scene hexscope_glad)
hexscope_add_app_layer(ui MAY_INCLUDE glm/ imgui explain/ workspace/ scene/ PUBLIC hexscope::scene hexscope_imgui)
hexscope_add_app_layer(platform MAY_INCLUDE glm/ glad/ GLFW/ imgui unistd.h cli/ workspace/ scene/ figure/ render/ ui/
    PUBLIC hexscope::ui hexscope::render hexscope::cli glfw)
target_compile_definitions(hexscope_platform PUBLIC GLFW_INCLUDE_NONE)

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
foreach(shader IN LISTS shaders)
    cmake_path(GET shader FILENAME shader_name)
    string(MAKE_C_IDENTIFIER ${shader_name} shader_name)
    hexscope_embed(hexscope_render ${shader_name} ${shader})
endforeach()

target_link_libraries(hexscope PRIVATE hexscope::platform)
target_compile_definitions(hexscope PRIVATE HEXSCOPE_GUI)
