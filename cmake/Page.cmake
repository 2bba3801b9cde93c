# Makes hexscope.html from the program and the page's script.
set(page_source ${PROJECT_SOURCE_DIR}/app/platform/web/page)

include(${CMAKE_CURRENT_LIST_DIR}/Licences.cmake)
hexscope_embed(hexscope_platform licences ${PROJECT_SOURCE_DIR}/LICENSE ${hexscope_notices}
    ${EMSCRIPTEN_ROOT_PATH}/LICENSE ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT
    ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT)

# make_page.sh optimises it, after the pass that lets jobs be suspended. That pass also supplies these functions.
set(stand_ins ${CMAKE_CURRENT_BINARY_DIR}/asyncify.js)
file(CONFIGURE OUTPUT ${stand_ins}
    CONTENT "addToLibrary({start_unwind() {}, stop_unwind() {}, start_rewind() {}, stop_rewind() {}});\n")
target_link_options(hexscope PRIVATE --js-library=${stand_ins} -O1 --profiling-funcs -lembind -lnodefs.js
    -sMODULARIZE -sEXPORT_NAME=createHexscope -sENVIRONMENT=web,node -sINVOKE_RUN=0 -sDYNAMIC_EXECUTION=0
    -sEXPORTED_RUNTIME_METHODS=FS,callMain -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=128MB -sSTACK_SIZE=8MB)

set(maker ${PROJECT_SOURCE_DIR}/app/packaging/make_page.sh)
file(GLOB page_files CONFIGURE_DEPENDS ${page_source}/*)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/page.wasm
    COMMAND ${maker} program $<TARGET_FILE_DIR:hexscope>/hexscope.wasm ${PROJECT_BINARY_DIR}/page.wasm
    DEPENDS hexscope ${maker}
    COMMENT "Making the program's jobs suspendable"
    VERBATIM)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/hexscope.html
    COMMAND ${maker} page ${PROJECT_BINARY_DIR}/page.wasm $<TARGET_FILE:hexscope> ${PROJECT_BINARY_DIR}/hexscope.html
    DEPENDS ${PROJECT_BINARY_DIR}/page.wasm ${page_files}
    COMMENT "Making the page"
    VERBATIM)
# For the tests: the same program's subcommands, on Node.
file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/hexscope
    CONTENT "#!/bin/sh\nexec node '${PROJECT_SOURCE_DIR}/tests/web/run-program.js' '${PROJECT_BINARY_DIR}' \"$@\"\n" @ONLY)
file(INSTALL ${CMAKE_CURRENT_BINARY_DIR}/hexscope TYPE PROGRAM DESTINATION ${PROJECT_BINARY_DIR}/node)
add_custom_target(hexscope_page ALL DEPENDS ${PROJECT_BINARY_DIR}/hexscope.html)
