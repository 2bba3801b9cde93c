# Another project, which takes the library from an installation, or with -DHEXSCOPE_GIT=URL from a repository.
cmake_minimum_required(VERSION 3.25)
project(consumer CXX)

if(HEXSCOPE_GIT)
    include(FetchContent)
    FetchContent_Declare(hexscope GIT_REPOSITORY ${HEXSCOPE_GIT} GIT_TAG snapshot)
    FetchContent_MakeAvailable(hexscope)
else()
    find_package(hexscope 0.1 REQUIRED)
endif()

add_executable(consumer ${EXAMPLE})
target_link_libraries(consumer PRIVATE hexscope::core)
