#include "drawing/art/symbols.hpp"

#include <hexscope/io/artist.hpp>
#include <hexscope/notation/cell_text.hpp>

#include <algorithm>
#include <sstream>

namespace hexscope::app {
namespace {

struct SymbolPart {
    std::string role;
    Path path;
};

struct Symbol {
    std::string name;
    std::vector<SymbolPart> parts{};
};

Path read_symbol_path(std::istream& words) {
    const auto number = [&] {
        std::string word;
        words >> word;
        return *parse_real(word) / 100;
    };
    // Within braces, calls are made in order.
    const auto point = [&] { return glm::dvec2{number(), number()}; };
    Path path;
    for (char verb = 0; words >> verb;) {
        const glm::dvec2 first = verb != 'Z' ? point() : glm::dvec2();
        const glm::dvec2 second = verb == 'Q' || verb == 'C' ? point() : glm::dvec2();
        switch (verb) {
        case 'M': path.move(first); break;
        case 'L': path.line(first); break;
        case 'Q': path.bend(first, second); break;
        case 'C': path.curve(first, second, point()); break;
        case 'O': path.circle(first, number()); break;
        default: path.close();
        }
    }
    return path;
}

std::vector<Symbol> read_symbols(std::string_view text) {
    std::vector<Symbol> symbols;
    std::istringstream lines{std::string(text)};
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        if (std::string role; words >> role && role == "symbol") {
            words >> symbols.emplace_back().name;
        } else if (!role.empty() && !role.starts_with('#')) {
            symbols.back().parts.push_back({role, read_symbol_path(words)});
        }
    }
    return symbols;
}

const std::vector<Symbol>& built_in_symbols() {
    static const std::vector<Symbol> symbols = read_symbols(embedded::map_symbols());
    return symbols;
}

struct SymbolColors {
    Color ink;
    Color light;
    Color main;
    Color shade;
    Color glint;
};

constexpr Color parchment = rgb(0xFBF3DF);

SymbolColors symbol_colors(Color own, bool is_feature) {
    own.alpha = 255;
    constexpr Color black = rgb(0);
    if (is_feature) {
        return {rgb(0x2A2320), parchment, own, mix(own, black, 0.3), white};
    }
    return {luma(own) > 90 ? mix(own, rgb(0x14181C), 0.66) : mix(own, white, 0.55), mix(own, white, 0.45),
            mix(own, black, 0.16), mix(own, black, 0.34), mix(own, white, 0.85)};
}

Path colored_part(const SymbolPart& part, const SymbolColors& colors) {
    struct Role {
        std::string_view name;
        Color fill;
        double line_width;
    };
    const std::array<Role, 7> roles{{{"light", colors.light, 0.024},
                                     {"main", colors.main, 0.024},
                                     {"shade", colors.shade, 0},
                                     {"glint", colors.glint, 0},
                                     {"ink", colors.ink, 0},
                                     {"line", {}, 0.024},
                                     {"fine", {}, 0.014}}};
    const Role& role = roles.at(std::ranges::find(roles, part.role, &Role::name) - roles.begin());
    return {role.fill, role.line_width > 0 ? colors.ink : Color{}, role.line_width, part.path.steps};
}

} // namespace

std::vector<std::string_view> symbol_names() {
    std::vector<std::string_view> names(built_in_symbols().size());
    std::ranges::transform(built_in_symbols(), names.begin(),
                           [](const Symbol& symbol) { return std::string_view(symbol.name); });
    return names;
}

SharedGlyph symbol_glyph(const Swatch& swatch, bool is_feature) {
    if (Result<io::Image> image = io::image_of_symbol(swatch.symbol)) {
        return std::make_shared<Glyph>(Glyph{{}, std::move(*image)});
    }
    static const Symbol disc{"", {{"main", Path().circle({0, 0}, 0.17)}}};
    const auto found = std::ranges::find(built_in_symbols(), swatch.symbol, &Symbol::name);
    if (found == built_in_symbols().end() && !is_feature) {
        return nullptr;
    }
    Glyph glyph;
    for (const SymbolPart& part : (found != built_in_symbols().end() ? *found : disc).parts) {
        const Path path =
            glyph.paths.emplace_back(colored_part(part, symbol_colors(swatch.color, is_feature)));
        if (is_feature) {
            glyph.paths.insert(glyph.paths.begin(),
                               {path.fill.alpha != 0 ? parchment : Color{}, parchment, 0.06, path.steps});
        }
    }
    return std::make_shared<Glyph>(std::move(glyph));
}

std::vector<Stamp> swatch_sample(const Swatch& swatch, ChannelKind kind, Orientation top, glm::dvec2 at,
                                 double cell_size) {
    std::vector<Stamp> stamps;
    if (kind != ChannelKind::feature) {
        Path hexagon = kind == ChannelKind::region
                           ? Path{{}, swatch.color, 0.12}
                           : Path{swatch.color, mix(swatch.color, near_black, 0.45), 0.025};
        for (const Point corner :
             corners({}, {top, kind == ChannelKind::region ? 0.5 : std::numbers::inv_sqrt3})) {
            hexagon.steps.empty() ? hexagon.move({corner.x, corner.y}) : hexagon.line({corner.x, corner.y});
        }
        stamps.push_back({std::make_shared<Glyph>(Glyph{{hexagon.close()}}), at, cell_size});
    }
    if (SharedGlyph symbol =
            kind != ChannelKind::region ? symbol_glyph(swatch, kind == ChannelKind::feature) : nullptr) {
        stamps.push_back({std::move(symbol), at, cell_size * (kind == ChannelKind::feature ? 1.4 : 1)});
    }
    return stamps;
}

Drawing tool_icon(std::string_view name, glm::dvec2 center, double size, Color color) {
    static const std::vector<Symbol> icons = read_symbols(embedded::tool_icons());
    Drawing drawing;
    for (const SymbolPart& part :
         icons.at(std::ranges::find(icons, name, &Symbol::name) - icons.begin()).parts) {
        std::vector<glm::dvec2> points = placed(part.path.flattened(), center, size / 0.8);
        const bool is_closed = points.front() == points.back();
        points.resize(points.size() - (is_closed ? 1 : 0));
        if (part.role == "ink") {
            drawing.emplace_back(Polygon{points, color});
        } else if (is_closed) {
            drawing.emplace_back(Polygon{points, {}, color, size / 14});
        } else {
            drawing.emplace_back(Polyline{points, color, size / 14});
        }
    }
    return drawing;
}

} // namespace hexscope::app
