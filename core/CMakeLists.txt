set(geometry hexscope/hex hexscope/lattice hexscope/notation/ hexscope/storage/ hexscope/search
    hexscope/detail/ hexscope/progress.hpp hexscope/result.hpp hexscope/short_list.hpp hexscope/text.hpp)

hexscope_add_layer(core
    FOLDERS include/hexscope/hex include/hexscope/lattice include/hexscope/notation include/hexscope/storage
        include/hexscope/search include/hexscope/detail
        src/hex src/lattice src/notation src/storage src/search
    FILES src/progress.cpp src/real_from_chars.cpp src/text.cpp
    MAY_INCLUDE ${geometry})
target_include_directories(hexscope_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)

hexscope_add_layer(map
    FOLDERS include/hexscope/map include/hexscope/edit include/hexscope/game src/map src/edit src/game
    MAY_INCLUDE ${geometry} hexscope/map/ hexscope/edit/ hexscope/game/ edit/)
target_include_directories(hexscope_map PRIVATE src)
target_link_libraries(hexscope_map PUBLIC hexscope::core)

if(HEXSCOPE_APP OR HEXSCOPE_IO)
    foreach(dependency fmt icu images pugixml rapidjson yaml zlib zstd)
        include(${PROJECT_SOURCE_DIR}/third_party/${dependency}.cmake)
    endforeach()
    # So that a new format's folder needs no line here.
    file(GLOB io_folders RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/src/io CONFIGURE_DEPENDS src/io/*)
    list(TRANSFORM io_folders APPEND /)
    hexscope_add_layer(io
        FOLDERS include/hexscope/io src/io
        MAY_INCLUDE hexscope/ ${io_folders} fcntl.h io.h sys/ unistd.h windows.h
            fmt/ png.h pugixml.hpp rapidjson/ stb_ unicode/ yaml.h zlib.h zstd.h)
    target_include_directories(hexscope_io PRIVATE src/io)
    target_compile_definitions(hexscope_io PRIVATE ZLIB_CONST)
    target_link_libraries(hexscope_io
        PUBLIC hexscope::map
        PRIVATE fmt::fmt ICU::i18n ICU::uc pugixml::pugixml ZLIB::ZLIB
            $<BUILD_INTERFACE:hexscope_images> $<BUILD_INTERFACE:hexscope_rapidjson> $<BUILD_INTERFACE:PkgConfig::yaml>
            $<BUILD_INTERFACE:PkgConfig::zstd>
            # cmake/hexscopeConfig.cmake.in finds these, so that an installation needs no pkg-config.
            $<INSTALL_INTERFACE:PNG::PNG> $<INSTALL_INTERFACE:hexscope::yaml> $<INSTALL_INTERFACE:hexscope::zstd>)
    if(stb_LIBRARIES)
        target_link_libraries(hexscope_io PRIVATE $<INSTALL_INTERFACE:hexscope::stb>)
    endif()

    hexscope_add_layer(diagnose
        FOLDERS include/hexscope/diagnose src/diagnose
        MAY_INCLUDE hexscope/ answers/ causes/ language/ log/ programs/ rules/ slips/ symptoms/ fmt/)
    target_include_directories(hexscope_diagnose PRIVATE src/diagnose)
    target_link_libraries(hexscope_diagnose PUBLIC hexscope::io PRIVATE fmt::fmt)
endif()
