#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace hexscope::test {

std::vector<std::string> split_at(const std::string& text, char separator);

/// The rows of a tab-separated file, without empty lines and those that start with #.
std::vector<std::vector<std::string>> read_table(const std::filesystem::path& path);

} // namespace hexscope::test
