foreach(dependency boost fmt json googletest rapidcheck zlib)
    include(${PROJECT_SOURCE_DIR}/third_party/${dependency}.cmake)
endforeach()
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(hexscope_test_support STATIC ${support_sources})
hexscope_strict_warnings(hexscope_test_support)
target_include_directories(hexscope_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(hexscope_test_support
    PUBLIC hexscope_features fmt::fmt GTest::gmock rapidcheck nlohmann_json::nlohmann_json ZLIB::ZLIB PkgConfig::zstd)
target_compile_definitions(hexscope_test_support PUBLIC
    HEXSCOPE_PROGRAM="$<TARGET_FILE:hexscope>" HEXSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Each program is compiled as one file: GoogleTest's headers cost more than the tests. It has the sources
# under FOLDERS, or else under the folder of its name, that no earlier program has.
function(hexscope_add_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 program "" "" FOLDERS)
    if(NOT program_FOLDERS)
        set(program_FOLDERS ${name})
    endif()
    list(TRANSFORM program_FOLDERS APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${program_FOLDERS})
    get_directory_property(taken HEXSCOPE_TEST_SOURCES)
    list(REMOVE_ITEM sources "" ${taken})
    set_property(DIRECTORY APPEND PROPERTY HEXSCOPE_TEST_SOURCES ${sources})
    if(NOT sources)
        return()
    endif()
    set(target hexscope_${name}_tests)
    add_executable(${target} ${sources})
    hexscope_strict_warnings(${target})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
    target_link_libraries(${target} PRIVATE hexscope_test_support GTest::gmock_main ${program_UNPARSED_ARGUMENTS})
    add_dependencies(${target} hexscope)
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

# Each file in a folder of benchmarks is one program.
add_custom_target(hexscope_benchmarks)
function(hexscope_add_benchmarks folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM stem)
        add_executable(bench_${stem} EXCLUDE_FROM_ALL ${source})
        hexscope_strict_warnings(bench_${stem})
        target_link_libraries(bench_${stem} PRIVATE hexscope_test_support Boost::headers ${ARGN})
        add_dependencies(bench_${stem} hexscope)
        add_dependencies(hexscope_benchmarks bench_${stem})
    endforeach()
endfunction()

hexscope_add_tests(search FOLDERS core/search core/map)
hexscope_add_tests(edit FOLDERS core/edit core/game)
hexscope_add_tests(tables FOLDERS core/io/table core/io/json)
hexscope_add_tests(tiled FOLDERS core/io/tiled)
hexscope_add_tests(levels FOLDERS core/io/godot core/io/unity core/io/hexjson core/io/textmapper)
find_package(Iconv REQUIRED) # It is part of the C library on Debian, but not on conda-forge.
hexscope_add_tests(io Iconv::Iconv FOLDERS core/io)
hexscope_add_tests(diagnose FOLDERS core/diagnose)
target_include_directories(hexscope_diagnose_tests PRIVATE ${PROJECT_SOURCE_DIR}/core/src/diagnose)
hexscope_add_tests(cli FOLDERS app/cli app/codegen cmake)
hexscope_add_tests(core)
hexscope_add_tests(figure FOLDERS app/figure app/drawing)
hexscope_add_tests(workspace FOLDERS app/workspace app/features)
hexscope_add_benchmarks(benchmarks)

# With none of the test support under it, so that the thread preset has little to build.
add_executable(hexscope_thread_tests app/platform/jobs_test.cpp support/process.cpp)
hexscope_strict_warnings(hexscope_thread_tests)
target_include_directories(hexscope_thread_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(hexscope_thread_tests PRIVATE HEXSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(hexscope_thread_tests PRIVATE hexscope_features fmt::fmt GTest::gtest_main)
gtest_discover_tests(hexscope_thread_tests NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

# The fuzz preset links this; in the others it is here for the linter.
add_executable(hexscope_fuzzer EXCLUDE_FROM_ALL fuzz/readers.cpp ${PROJECT_SOURCE_DIR}/app/platform/loop/preferences.cpp)
hexscope_strict_warnings(hexscope_fuzzer)
target_link_libraries(hexscope_fuzzer PRIVATE hexscope_features fmt::fmt)
target_include_directories(hexscope_fuzzer PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_options(hexscope_fuzzer PRIVATE -fsanitize=fuzzer)

foreach(way installed fetched)
    add_test(NAME Library.${way}
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/install_test.sh ${way} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}
            -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} -DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS})
    # The other project must find the same packages as this build, also where the system has its own.
    set_tests_properties(Library.${way} PROPERTIES ENVIRONMENT "CMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH}")
endforeach()

if(HEXSCOPE_GUI)
    # Xlib's macros clash with our names, so the files that need it stand apart.
    find_package(X11 REQUIRED)
    add_library(hexscope_x11_support STATIC support/x11/drop_file.cpp support/x11/minimise.cpp)
    hexscope_strict_warnings(hexscope_x11_support)
    target_link_libraries(hexscope_x11_support PRIVATE X11::X11)

    hexscope_add_tests(window hexscope::platform hexscope_x11_support FOLDERS app/window)
    hexscope_add_benchmarks(benchmarks/window hexscope::platform)

    add_executable(hexscope_screenshots EXCLUDE_FROM_ALL screenshots/screenshots.cpp)
    hexscope_strict_warnings(hexscope_screenshots)
    target_link_libraries(hexscope_screenshots PRIVATE hexscope_test_support hexscope::platform)
endif()

if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=address")
    target_compile_definitions(hexscope_io_tests PRIVATE HEXSCOPE_ADDRESS_SANITIZER)
    if(HEXSCOPE_GUI)
        target_sources(hexscope_platform INTERFACE sanitize/opengl_driver.cpp)
    endif()
endif()
