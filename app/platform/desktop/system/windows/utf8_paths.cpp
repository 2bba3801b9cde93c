// Our text is UTF-8, but before GCC 12.3 a `std::filesystem::path` reads a string as Latin-1 on Windows. The
// linker sends that one conversion here, which also covers those made inside containers.

#include <windows.h>

#include <locale>

namespace hexscope::app {

std::codecvt_base::result
widen_utf8(const void* facet, std::mbstate_t& state, const char* from, const char* from_end,
           const char*& from_next, wchar_t* to, wchar_t* to_end,
           wchar_t*& to_next) __asm__("__wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_");

std::codecvt_base::result widen_utf8(const void* /*facet*/, std::mbstate_t& /*state*/, const char* from,
                                     const char* from_end, const char*& from_next, wchar_t* to,
                                     wchar_t* to_end, wchar_t*& to_next) {
    from_next = from_end;
    to_next = to + MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(from_end - from), to,
                                       static_cast<int>(to_end - to));
    return to_next != to || from == from_end ? std::codecvt_base::ok : std::codecvt_base::error;
}

} // namespace hexscope::app
