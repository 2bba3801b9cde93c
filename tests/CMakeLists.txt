foreach(dependency fmt json googletest rapidcheck zlib)
    include(${PROJECT_SOURCE_DIR}/third_party/${dependency}.cmake)
endforeach()
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(hexscope_test_support STATIC ${support_sources})
hexscope_strict_warnings(hexscope_test_support)
target_include_directories(hexscope_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(hexscope_test_support PUBLIC hexscope::io fmt::fmt GTest::gmock rapidcheck)
target_compile_definitions(hexscope_test_support PUBLIC
    HEXSCOPE_PROGRAM="$<TARGET_FILE:hexscope>" HEXSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Each folder of tests is one program, compiled as one file: GoogleTest's headers cost more than the tests.
function(hexscope_add_tests folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    set(target hexscope_${folder}_tests)
    add_executable(${target} ${sources})
    hexscope_strict_warnings(${target})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
    target_link_libraries(${target} PRIVATE hexscope_test_support GTest::gmock_main ${ARGN})
    add_dependencies(${target} hexscope)
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

hexscope_add_tests(core)
hexscope_add_tests(io hexscope::cli nlohmann_json::nlohmann_json ZLIB::ZLIB PkgConfig::zstd)

if(HEXSCOPE_GUI)
    # Xlib's macros clash with our names, so the one file that needs it stands apart.
    find_package(X11 REQUIRED)
    add_library(hexscope_x11_support STATIC x11/drop_file.cpp)
    hexscope_strict_warnings(hexscope_x11_support)
    target_link_libraries(hexscope_x11_support PRIVATE X11::X11)

    hexscope_add_tests(workspace hexscope::scene)
    hexscope_add_tests(window hexscope::platform hexscope_x11_support)

    add_executable(hexscope_benchmarks benchmarks/frame_times.cpp)
    hexscope_strict_warnings(hexscope_benchmarks)
    target_link_libraries(hexscope_benchmarks PRIVATE hexscope_test_support hexscope::platform)
endif()
