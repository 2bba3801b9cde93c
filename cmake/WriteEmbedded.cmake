# Run by hexscope_embed, with NAME, INPUTS and OUTPUT.
foreach(input IN LISTS INPUTS)
    file(READ "${input}" part HEX)
    string(APPEND digits "${part}")
endforeach()
string(REGEX REPLACE "(..)" "0x\\1," bytes "${digits}")
file(WRITE "${OUTPUT}" "#include <string_view>
namespace hexscope::embedded {
std::string_view ${NAME}() {
    static const unsigned char bytes[] = {${bytes}};
    return {reinterpret_cast<const char*>(bytes), sizeof bytes};
}
}
")
