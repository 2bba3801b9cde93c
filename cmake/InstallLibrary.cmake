# The core library, for other projects to find.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hexscope)
install(TARGETS hexscope_core hexscope_map EXPORT hexscope INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT hexscope NAMESPACE hexscope:: FILE hexscopeTargets.cmake DESTINATION ${package_folder})
install(DIRECTORY core/include/ TYPE INCLUDE PATTERN io EXCLUDE PATTERN diagnose EXCLUDE)

set(has_io OFF)
if(TARGET hexscope_io)
    set(has_io ON)
    install(TARGETS hexscope_io hexscope_diagnose EXPORT hexscope_io INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT hexscope_io NAMESPACE hexscope:: FILE hexscopeIoTargets.cmake DESTINATION ${package_folder})
    install(DIRECTORY core/include/hexscope/io core/include/hexscope/diagnose
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/hexscope)
    get_directory_property(fmt_version DIRECTORY core DEFINITION fmt_VERSION)
    get_directory_property(icu_version DIRECTORY core DEFINITION ICU_VERSION)
    string(REGEX MATCH "^[0-9]+" icu_version "${icu_version}") # Its symbols are named after the major version.
endif()

configure_file(cmake/hexscopeConfig.cmake.in hexscopeConfig.cmake @ONLY)
write_basic_package_version_file(hexscopeConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/hexscopeConfig.cmake ${PROJECT_BINARY_DIR}/hexscopeConfigVersion.cmake
    DESTINATION ${package_folder})
