cmake_minimum_required(VERSION 3.25)
project(hexscope VERSION 0.1.0 DESCRIPTION "A workbench for hexagonal grids" LANGUAGES CXX)

option(HEXSCOPE_APP "Build the file readers and the hexscope program" ${PROJECT_IS_TOP_LEVEL})
option(HEXSCOPE_IO "Build hexscope::io and hexscope::diagnose even without the program" OFF)
option(HEXSCOPE_GUI "Build the window; without it the program has its subcommands alone" ON)
option(HEXSCOPE_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(HEXSCOPE_WERROR "Treat compiler warnings as errors" ${PROJECT_IS_TOP_LEVEL})

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/Layers.cmake)
include(cmake/Embed.cmake)

add_subdirectory(core)
if(HEXSCOPE_APP)
    add_subdirectory(app)
    if(HEXSCOPE_TESTS)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN)
    include(cmake/Install.cmake)
endif()
