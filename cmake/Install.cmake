# What `cmake --install` and `./dev package` lay down. Fonts, shaders, samples and lessons are in the program.
include(GNUInstallDirs)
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
install(FILES LICENSE TYPE DOC RENAME copyright)

if(NOT HEXSCOPE_APP)
    return()
endif()

set(manual_page ${PROJECT_BINARY_DIR}/hexscope.1)
# The page is the program's own help, so whichever build made the program can install it.
install(CODE "execute_process(
    COMMAND \"${CMAKE_COMMAND}\" \"-DPROGRAM=$<TARGET_FILE:hexscope>\" -DVERSION=${PROJECT_VERSION}
        \"-DOUTPUT=${manual_page}\" -P \"${CMAKE_CURRENT_LIST_DIR}/WriteManualPage.cmake\"
    COMMAND_ERROR_IS_FATAL ANY)")

install(TARGETS hexscope)
install(FILES ${manual_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES app/packaging/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
    RENAME hexscope)
install(FILES app/packaging/hexscope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES app/packaging/hexscope.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(DIRECTORY docs TYPE DOC)
install(FILES README.md CHANGELOG.md TYPE DOC)
install(FILES third_party/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/third_party)

# These are compiled into the program, so their notices go with it. Debian keeps one for each package.
foreach(package fonts-inter libimgui-dev libcli11-dev rapidjson-dev libglm-dev python3-glad)
    if(EXISTS /usr/share/doc/${package}/copyright)
        file(REAL_PATH /usr/share/doc/${package}/copyright notice)
        install(FILES ${notice} DESTINATION ${CMAKE_INSTALL_DOCDIR}/third_party RENAME ${package}.copyright)
    endif()
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Hexscope project")
set(CPACK_PACKAGE_DESCRIPTION "Shows hex maps and stacked lattices in 2D and 3D, edits them, and debugs hex code.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1) # Loaded at run time, so the linker does not know of it.
include(CPack)
