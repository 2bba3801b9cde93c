# What differs in a build with AddressSanitizer.
target_compile_definitions(hexscope_formats_tests PRIVATE HEXSCOPE_ADDRESS_SANITIZER)

# Optimising instrumented code is slow, and these spend too little time running to repay it.
foreach(name explain workspace scene cli render ui platform test_support
        io_tests formats_tests tables_tests diagnose_tests figures_tests workspace_tests thread_tests window_tests)
    if(TARGET hexscope_${name})
        target_compile_options(hexscope_${name} PRIVATE -O0)
    endif()
endforeach()

if(HEXSCOPE_GUI)
    target_sources(hexscope_platform INTERFACE ${CMAKE_CURRENT_LIST_DIR}/keep_libraries_loaded.cpp)
endif()
