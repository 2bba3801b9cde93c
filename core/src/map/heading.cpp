#include <hexscope/map/heading.hpp>

#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <cmath>
#include <numbers>

namespace hexscope {
namespace {

std::optional<double> compass_degrees(std::string word) {
    constexpr std::array<std::array<std::string_view, 3>, 8> clockwise{{{"e", "east", "right"},
                                                                        {"se", "southeast", "downright"},
                                                                        {"s", "south", "down"},
                                                                        {"sw", "southwest", "downleft"},
                                                                        {"w", "west", "left"},
                                                                        {"nw", "northwest", "upleft"},
                                                                        {"n", "north", "up"},
                                                                        {"ne", "northeast", "upright"}}};
    std::erase_if(word, [](char c) { return c == '-' || c == ' '; });
    for (std::size_t i = 0; i < clockwise.size(); ++i) {
        if (std::find(clockwise[i].begin(), clockwise[i].end(), word) != clockwise[i].end()) {
            return 45.0 * static_cast<double>(i);
        }
    }
    return std::nullopt;
}

double degrees_on_screen(const Heading& heading, Orientation top, bool numbers_are_directions) {
    const double first = top == Orientation::flat ? 30 : 0;
    if (heading.kind == Heading::Kind::step) {
        const auto [q, r] = heading.step;
        return first + std::atan2(r * std::numbers::sqrt3 / 2, q + r / 2) * 180 / std::numbers::pi;
    }
    if (heading.kind == Heading::Kind::compass && std::fmod(heading.amount, 90) != 0) {
        return first + 60 * std::round((heading.amount - first) / 60);
    }
    const bool is_direction = heading.kind == Heading::Kind::number && numbers_are_directions;
    return is_direction ? first + 60 * heading.amount : heading.amount;
}

} // namespace

std::optional<Heading> parse_heading(std::string_view text) {
    const std::string word = fold_name(text);
    if (word == "none" || word == "-") {
        return Heading{};
    }
    if (const std::optional<double> degrees = compass_degrees(word)) {
        return Heading{Heading::Kind::compass, *degrees};
    }
    for (const std::string_view unit : {"°", "deg", "degrees", ""}) {
        if (!word.ends_with(unit)) {
            continue;
        }
        if (const Result<double> number = parse_real(word.substr(0, word.size() - unit.size()))) {
            return Heading{unit.empty() ? Heading::Kind::number : Heading::Kind::degrees, *number};
        }
    }
    if (const Result<Point> step = parse_point(text)) {
        return *step == Point{} ? Heading{} : Heading{Heading::Kind::step, 0, *step};
    }
    const Result<Site> step = parse_cell(text, convention("cube"));
    if (!step) {
        return std::nullopt;
    }
    const Point axial{static_cast<double>(step->q), static_cast<double>(step->r)};
    return axial == Point{} ? Heading{} : Heading{Heading::Kind::step, 0, axial};
}

std::map<Value, double> arrow_degrees(const Channel& channel, Orientation top) {
    std::map<Value, double> arrows;
    if (!channel.palette) {
        return arrows;
    }
    std::vector<std::pair<Value, Heading>> headings;
    bool numbers_are_directions = true;
    for (const auto& [value, swatch] : *channel.palette) {
        const Heading heading = parse_heading(swatch.name).value_or(Heading{});
        if (heading.kind != Heading::Kind::still) {
            headings.emplace_back(value, heading);
        }
        if (heading.kind == Heading::Kind::number &&
            heading.amount != std::clamp(std::floor(heading.amount), 0.0, 5.0)) {
            numbers_are_directions = false;
        }
    }
    for (const auto& [value, heading] : headings) {
        const double degrees = std::fmod(degrees_on_screen(heading, top, numbers_are_directions), 360);
        arrows.emplace_hint(arrows.end(), value, std::fmod(degrees + 360, 360));
    }
    return arrows;
}

} // namespace hexscope
