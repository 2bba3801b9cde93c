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
    foreach(dependency fmt json pugixml image_decoder zlib zstd)
        include(${PROJECT_SOURCE_DIR}/third_party/${dependency}.cmake)
    endforeach()
    hexscope_add_layer(io
        FOLDERS include/hexscope/io src/io
        MAY_INCLUDE hexscope/ tiled/ table/ fcntl.h io.h unistd.h
            fmt/ nlohmann/ pugixml.hpp png.h stb_ zlib.h zstd.h)
    target_link_libraries(hexscope_io
        PUBLIC hexscope::map
        PRIVATE fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml hexscope_image_decoder ZLIB::ZLIB
            PkgConfig::zstd)

    hexscope_add_layer(diagnose
        FOLDERS include/hexscope/diagnose src/diagnose
        MAY_INCLUDE hexscope/ fmt/ nlohmann/)
    target_link_libraries(hexscope_diagnose PUBLIC hexscope::io PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
endif()
