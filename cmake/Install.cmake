# What `cmake --install` and `./dev package` lay down. Fonts, shaders, samples and lessons are in the program.
if(WIN32 AND HEXSCOPE_APP)
    # A zip with the program at its top, and no library.
    set(CMAKE_INSTALL_BINDIR .)
    set(CMAKE_INSTALL_DOCDIR .)
    include(GNUInstallDirs)
else()
    include(GNUInstallDirs)
    include(${CMAKE_CURRENT_LIST_DIR}/InstallLibrary.cmake)
endif()
install(FILES LICENSE TYPE DOC RENAME copyright)

if(NOT HEXSCOPE_APP)
    return()
endif()

install(TARGETS hexscope)
install(DIRECTORY docs TYPE DOC)
install(FILES README.md CHANGELOG.md TYPE DOC)
install(FILES third_party/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/third_party)

include(${CMAKE_CURRENT_LIST_DIR}/Licences.cmake)
install(FILES ${hexscope_notices} DESTINATION ${CMAKE_INSTALL_DOCDIR}/third_party)

set(CPACK_STRIP_FILES ON)
if(WIN32)
    set(CPACK_GENERATOR ZIP)
    set(CPACK_SYSTEM_NAME Windows)
    include(CPack)
    return()
endif()

set(manual_page ${PROJECT_BINARY_DIR}/hexscope.1)
# The page is the program's own help, so whichever build made the program can install it.
install(CODE "execute_process(
    COMMAND \"${CMAKE_COMMAND}\" \"-DPROGRAM=$<TARGET_FILE:hexscope>\" -DVERSION=${PROJECT_VERSION}
        \"-DOUTPUT=${manual_page}\" -P \"${CMAKE_CURRENT_LIST_DIR}/WriteManualPage.cmake\"
    COMMAND_ERROR_IS_FATAL ANY)")

install(FILES ${manual_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES app/packaging/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
    RENAME hexscope)
install(FILES app/packaging/hexscope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES app/packaging/hexscope.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Hexscope project")
set(CPACK_PACKAGE_DESCRIPTION "Shows hex maps and stacked lattices in 2D and 3D, edits them, and debugs hex code.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1) # Loaded at run time, so the linker does not know of it.
include(CPack)
