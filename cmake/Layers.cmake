function(hexscope_strict_warnings target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)
        # In a batch, GCC takes every source for a header, where anonymous types would be a mistake.
        target_compile_options(${target} PRIVATE
            $<$<AND:$<CXX_COMPILER_ID:GNU>,$<BOOL:$<TARGET_PROPERTY:UNITY_BUILD>>>:-Wno-subobject-linkage>)
        # libstdc++ 15 asks for loops to be unrolled that Clang cannot unroll.
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-pass-failed>)
        # A Coord is the usual index, and any that is within a container fits its size_t.
        if(CMAKE_SIZEOF_VOID_P EQUAL 4)
            target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-shorten-64-to-32>)
        endif()
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${HEXSCOPE_WERROR})
endfunction()

# Makes the library hexscope::<name> from the sources under FOLDERS.
# The build fails if one of them includes anything but the standard library, a file beside it, or a path
# that starts with one of MAY_INCLUDE. Include paths cannot do this: most system headers are always in reach.
# It also fails if a line matches one of MAY_NOT_USE.
function(hexscope_add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "FOLDERS;FILES;MAY_INCLUDE;MAY_NOT_USE")
    list(TRANSFORM layer_FOLDERS APPEND "/*.[ch]pp")
    if(layer_FOLDERS)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer_FOLDERS})
    endif()
    list(TRANSFORM layer_FILES PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/")
    list(APPEND sources ${layer_FILES})

    set(checker ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckIncludes.cmake)
    set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${name}.includes-checked)
    add_custom_command(OUTPUT ${stamp}
        COMMAND ${CMAKE_COMMAND} -DLAYER=${name} "-DSOURCES=${sources}" "-DALLOWED=${layer_MAY_INCLUDE}"
            "-DFORBIDDEN=${layer_MAY_NOT_USE}" -P ${checker}
        COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
        DEPENDS ${sources} ${checker}
        COMMENT "Checking the includes of ${name}"
        VERBATIM)

    # A target of its own: as part of the library, the check would hold up compiling until the layers below had linked.
    add_custom_target(hexscope_${name}_includes DEPENDS ${stamp})

    add_library(hexscope_${name} STATIC ${sources})
    add_dependencies(hexscope_${name} hexscope_${name}_includes)
    add_library(hexscope::${name} ALIAS hexscope_${name})
    set_target_properties(hexscope_${name} PROPERTIES EXPORT_NAME ${name})
    hexscope_strict_warnings(hexscope_${name})
endfunction()
