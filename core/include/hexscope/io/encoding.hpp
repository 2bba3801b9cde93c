#pragma once

#include <string>

namespace hexscope::io {

/// Turns a text file's bytes into UTF-8 without a byte order mark. It recognises UTF-16 in both byte
/// orders, with or without a mark, and takes anything else that is not UTF-8 for Windows-1252.
std::string to_utf8(std::string bytes);

} // namespace hexscope::io
