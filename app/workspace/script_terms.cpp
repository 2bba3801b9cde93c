#include "workspace/script_terms.hpp"

#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <sstream>

namespace hexscope::app {
namespace {

using Names = std::vector<std::string_view>;

std::string format_setting(const std::string& text) { return text; }
std::string format_setting(bool flag) { return flag ? "yes" : "no"; }
std::string format_setting(Coord number) { return std::to_string(number); }
std::string format_setting(double number) { return format_number(number); }
std::string format_setting(Site site) { return format_cell(site, convention("site")); }

template <typename Item>
std::string format_setting(const std::vector<Item>& items) {
    return join(items, " ", [](const Item& item) { return format_setting(item); });
}

template <typename Field>
Status take(Result<Field> parsed, Field& field) {
    HEXSCOPE_TRY(value, std::move(parsed));
    field = value;
    return Success{};
}

template <typename Index>
Status parse_setting(const std::string& text, Index& choice, const Names& names) {
    const auto hyphenated = [](std::string_view name) {
        std::string folded = fold_name(name);
        std::ranges::replace(folded, ' ', '-');
        return folded;
    };
    const auto found = std::ranges::find(names, hyphenated(text), hyphenated);
    if (found == names.end()) {
        return Error{"unknown value " + quote(text) + "; choose from " + join(names, ", ", std::identity{})};
    }
    choice = static_cast<Index>(found - names.begin());
    return Success{};
}

Status parse_setting(const std::string& text, std::string& field) { return take<std::string>(text, field); }
Status parse_setting(const std::string& text, bool& flag) { return parse_setting(text, flag, {"no", "yes"}); }
Status parse_setting(const std::string& text, Site& site) { return take(parse_scene_site(text), site); }

template <typename Number>
Status parse_bounded(const Result<Number>& parsed, Number& number) {
    const bool is_wild = parsed && (*parsed > 4 * max_coordinate || *parsed < -4 * max_coordinate);
    return take(is_wild ? Error{"the number is out of range"} : parsed, number);
}

Status parse_setting(const std::string& text, Coord& number) {
    return parse_bounded(parse_whole(text), number);
}
Status parse_setting(const std::string& text, double& number) {
    return parse_bounded(parse_real(text), number);
}

template <typename Item>
Status parse_setting(const std::string& text, std::vector<Item>& items) {
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        HEXSCOPE_CHECK(parse_setting(word, items.emplace_back()));
    }
    return Success{};
}

} // namespace

Result<Site> parse_scene_site(std::string_view text) {
    return parse_cell(text, convention(std::count(text.begin(), text.end(), ',') == 2 ? "site" : "axial"));
}

template <SceneField Field>
void SceneFields::field(const char* key, Field& value) {
    if (!reads_) {
        script[key] = format_setting(value);
    } else if (status && script.contains(key)) {
        const Status parsed = parse_setting(script[key], value);
        status = parsed ? parsed : parsed.error().at(key);
    }
}

template void SceneFields::field(const char*, bool&);
template void SceneFields::field(const char*, Coord&);
template void SceneFields::field(const char*, double&);
template void SceneFields::field(const char*, std::string&);
template void SceneFields::field(const char*, Site&);
template void SceneFields::field(const char*, std::vector<Site>&);
template void SceneFields::field(const char*, std::vector<double>&);

std::size_t SceneFields::choose(const char* key, std::size_t index, const Names& names) {
    if (!reads_) {
        script[key] = names[index];
    } else if (status && script.contains(key)) {
        const Status parsed = parse_setting(script[key], index, names);
        status = parsed ? parsed : parsed.error().at(key);
    }
    return index;
}

} // namespace hexscope::app
