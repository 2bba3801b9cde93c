# Compiles the files that follow `name`, joined end to end, into `target` as `std::string_view hexscope::embedded::<name>()`.
function(hexscope_embed target name)
    set(writer ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WriteEmbedded.cmake)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp)
    add_custom_command(OUTPUT ${source}
        COMMAND ${CMAKE_COMMAND} -DNAME=${name} "-DINPUTS=${ARGN}" -DOUTPUT=${source} -P ${writer}
        DEPENDS ${ARGN} ${writer}
        COMMENT "Embedding ${name}"
        VERBATIM)
    target_sources(${target} PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
