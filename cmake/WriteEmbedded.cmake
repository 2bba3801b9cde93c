# Run by hexscope_embed, with NAME, INPUT and OUTPUT.
file(READ "${INPUT}" digits HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${digits}")
file(WRITE "${OUTPUT}" "#include <string_view>
namespace hexscope::embedded {
std::string_view ${NAME}() {
    static const unsigned char bytes[] = {${bytes}};
    return {reinterpret_cast<const char*>(bytes), sizeof bytes};
}
}
")
