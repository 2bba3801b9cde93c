set(geometry hexscope/hex hexscope/lattice hexscope/notation/ hexscope/storage/ hexscope/search
    hexscope/result.hpp hexscope/short_list.hpp hexscope/text.hpp)

hexscope_add_layer(core
    FOLDERS include/hexscope/hex include/hexscope/lattice include/hexscope/notation include/hexscope/storage
        include/hexscope/search
        src/hex src/lattice src/notation src/storage src/search
    FILES src/real_from_chars.cpp src/text.cpp
    MAY_INCLUDE ${geometry})
target_include_directories(hexscope_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)

hexscope_add_layer(map
    FOLDERS include/hexscope/map include/hexscope/edit include/hexscope/game src/map src/edit src/game
    MAY_INCLUDE ${geometry} hexscope/map/ hexscope/edit/ hexscope/game/)
target_link_libraries(hexscope_map PUBLIC hexscope::core)

if(HEXSCOPE_APP)
    foreach(dependency fmt icu images pugixml rapidjson zlib zstd)
        include(${PROJECT_SOURCE_DIR}/third_party/${dependency}.cmake)
    endforeach()
    hexscope_add_layer(io
        FOLDERS include/hexscope/io src/io
        MAY_INCLUDE hexscope/ hexmap/ json/ picture/ records/ solid/ table/ tiled/ wesnoth/ fcntl.h io.h sys/ unistd.h
            fmt/ png.h pugixml.hpp rapidjson/ stb_ unicode/ zlib.h zstd.h)
    target_include_directories(hexscope_io PRIVATE src/io)
    target_link_libraries(hexscope_io
        PUBLIC hexscope::map
        PRIVATE fmt::fmt ICU::i18n ICU::uc hexscope_images pugixml::pugixml hexscope_rapidjson ZLIB::ZLIB
            PkgConfig::zstd)

    hexscope_add_layer(diagnose
        FOLDERS include/hexscope/diagnose src/diagnose
        MAY_INCLUDE hexscope/ fmt/)
    target_link_libraries(hexscope_diagnose PUBLIC hexscope::io PRIVATE fmt::fmt)
endif()
