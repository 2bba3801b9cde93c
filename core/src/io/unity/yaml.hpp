#pragma once

#include <hexscope/hex/integer.hpp>
#include <hexscope/result.hpp>

#include <functional>
#include <span>
#include <vector>

// Unity's headings, such as `--- !u!4 &123 stripped`, are not YAML. What stands between them is.
namespace hexscope::io::unity {

struct YamlDocument {
    Coord class_id = 0;
    Coord file_id = 0;
    Coord line = 0; ///< Of its heading.
    std::string_view body{};
};

/// Calls `visit` for each, in order.
Status for_each_document(std::string_view text, const std::function<Status(const YamlDocument&)>& visit);

/// A key, or a place in a list.
struct Step {
    std::string key{};
    Coord index = -1;
};

using VisitScalar = std::function<Status(std::span<const Step> path, std::string_view value)>;

/// Visits each scalar. Its path leaves out the class's name at the top. An error gets the scalar's line.
Status for_each_scalar(const YamlDocument& document, const VisitScalar& visit);

/// The steps of a prefab override's path, such as `m_Tiles.Array.data[3].first.x`.
std::vector<Step> parse_property_path(std::string_view text);

} // namespace hexscope::io::unity
