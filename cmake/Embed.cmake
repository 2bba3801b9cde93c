# Compiles the files that follow `name`, joined end to end, into `target` as `std::string_view hexscope::embedded::<name>()`.
function(hexscope_embed target name)
    set(writer ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WriteEmbedded.cmake)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp)
    add_custom_command(OUTPUT ${source}
        COMMAND ${CMAKE_COMMAND} -DNAME=${name} "-DINPUTS=${ARGN}" -DOUTPUT=${source} -P ${writer}
        DEPENDS ${ARGN} ${writer}
        COMMENT "Embedding ${name}"
        VERBATIM)
    # As a source of `target`, it would hold up compiling until the libraries below had linked.
    add_library(hexscope_embedded_${name} STATIC ${source})
    set_target_properties(hexscope_embedded_${name} PROPERTIES UNITY_BUILD OFF)
    target_compile_features(hexscope_embedded_${name} PRIVATE cxx_std_20)
    target_link_libraries(${target} PRIVATE hexscope_embedded_${name})
endfunction()
