# Makes a library of each feature's folder, and another of its panel*.cpp files, which alone may use Dear ImGui.
# hexscope_features and hexscope_panels link them all, and call the function that each of these files defines.
function(hexscope_add_features)
    set(entry_files feature subcommands panel)
    set(entry_functions add_feature add_subcommands add_widgets)
    set(entry_tables Catalog CommandLine FeatureWidgets)
    # Files and threads are reached through the workspace, so that a feature runs on any platform.
    set(system_calls
        "<(thread|future|mutex|fstream|cstdio)>|std::(j?thread|async|[io]?fstream)"
        "filesystem::(exists|is_|directory_|create_|remove|rename|copy|file_size)"
        "io::(read_bytes|write_bytes|read_stream|open_map|open_table|save_map|is_map_file)")

    add_library(hexscope_features STATIC ${CMAKE_CURRENT_BINARY_DIR}/features.cpp)
    target_link_libraries(hexscope_features PUBLIC hexscope::cli)
    hexscope_strict_warnings(hexscope_features)
    if(HEXSCOPE_GUI)
        add_library(hexscope_panels STATIC ${CMAKE_CURRENT_BINARY_DIR}/panels.cpp)
        target_link_libraries(hexscope_panels PUBLIC hexscope_features hexscope::widgets)
        hexscope_strict_warnings(hexscope_panels)
    endif()

    file(GLOB entries CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */feature.cpp)
    list(TRANSFORM entries REPLACE "/.*" "")
    list(REMOVE_ITEM entries ${ARGN})
    if(entries)
        message(WARNING "Left out of the program, for want of a row in app/features/CMakeLists.txt: ${entries}")
    endif()

    # Small batches, so that a large feature is rebuilt on several cores.
    if(CMAKE_UNITY_BUILD_BATCH_SIZE GREATER 4)
        set(CMAKE_UNITY_BUILD_BATCH_SIZE 4)
    endif()
    foreach(name IN LISTS ARGN)
        if(NOT EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${name}/feature.cpp)
            message(FATAL_ERROR "The feature ${name} needs ${CMAKE_CURRENT_SOURCE_DIR}/${name}/feature.cpp")
        endif()
        file(GLOB state CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${name}/*.[ch]pp)
        set(panel ${state})
        list(FILTER state EXCLUDE REGEX "/panel[^/]*$")
        list(FILTER panel INCLUDE REGEX "/panel[^/]*$")
        set(shared features/${name}/ features/modes.hpp workspace/ drawing/ codegen/)

        hexscope_add_app_layer(feature_${name} FILES ${state} MAY_INCLUDE ${shared} cli/ figure/
            MAY_NOT_USE ${system_calls} "features/${name}/panel"
            PUBLIC hexscope::cli hexscope::diagnose)
        target_link_libraries(hexscope_features PUBLIC hexscope_feature_${name})
        if(HEXSCOPE_GUI AND panel)
            hexscope_add_app_layer(panel_${name} FILES ${panel} MAY_INCLUDE ${shared} widgets/ imgui
                MAY_NOT_USE ${system_calls}
                PUBLIC hexscope_feature_${name} hexscope::widgets)
            target_link_libraries(hexscope_panels PUBLIC hexscope_panel_${name})
        endif()

        foreach(file call table IN ZIP_LISTS entry_files entry_functions entry_tables)
            if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${name}/${file}.cpp)
                string(APPEND ${file}_declarations "namespace ${name} { void ${call}(${table}&); }\n")
                string(APPEND ${file}_calls "${name}::${call}(table); ")
            endif()
        endforeach()
    endforeach()

    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/features.cpp.in features.cpp @ONLY)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/panels.cpp.in panels.cpp @ONLY)
endfunction()
