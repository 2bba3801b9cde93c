#include "codegen/values.hpp"

#include "codegen/formulas.hpp"

#include <hexscope/hex/rotation.hpp>
#include <hexscope/hex/shapes.hpp>
#include <hexscope/io/engine_settings.hpp>
#include <hexscope/lattice/turn.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <cctype>

namespace hexscope::app::codegen {
namespace {

using Texts = std::vector<std::string>;

std::vector<Item> items_of(const Texts& texts) {
    std::vector<Item> items;
    std::ranges::transform(texts, std::back_inserter(items),
                           [](const std::string& text) { return Item{text}; });
    return items;
}

std::string listed(const Coordinates& numbers) {
    return join(numbers, ", ", [](Coord number) { return std::to_string(number); });
}

/// Works out the values of one target.
class Describer {
public:
    explicit Describer(const Target& target)
        : language_(*target.language), own_(*target.convention), top_(own_.top.value_or(target.top)) {}

    Values describe() && {
        add_flags();
        add_words();
        add_conversions();
        add_steps();
        add_turns();
        add_questions();
        return std::move(values_);
    }

private:
    void set(const std::string& name, std::string text) { values_[name] = {{std::move(text)}}; }

    [[nodiscard]] const Convention& base() const { return convention(own_.has_layer() ? "fcc" : "axial"); }
    [[nodiscard]] bool converts() const { return !same_numbers(own_, base()); }

    /// What the module converts to: the form that it works in, or else one in which to store a map.
    [[nodiscard]] const Convention& other() const {
        return converts()         ? base()
               : own_.has_layer() ? convention("fcc-cubic")
                                  : offset_convention(own_.rectangle_stagger(top_));
    }

    [[nodiscard]] std::string field(std::size_t axis) const {
        if (language_.fields == Fields::vector) {
            return {"xyzw"[axis]};
        }
        return language_.fields == Fields::capitals && own_.engine != Engine::unity
                   ? capitalized(own_.axes[axis])
                   : std::string(own_.axes[axis]);
    }

    /// The numbers of a cell of that name.
    [[nodiscard]] Texts numbers_of(const std::string& cell, std::size_t count) const {
        Texts texts;
        for (std::size_t axis = 0; axis < count; ++axis) {
            texts.push_back((language_.fields == Fields::unpacked ? "" : cell + '.') + field(axis));
        }
        return texts;
    }

    void add_flags() {
        const bool is_godot = own_.engine == Engine::godot;
        const bool is_unity = own_.engine == Engine::unity;
        const std::map<std::string, bool> flags{
            {"plane", !own_.has_layer()},
            {"pointy", top_ == Orientation::pointy},
            {"converts", converts()},
            {"cubic", own_.has_layer() && converts()},
            {"godot", is_godot},
            {"unity", is_unity},
            {"engine", is_godot || is_unity},
            {"measures_in_axial", !own_.has_layer() && own_.numbering != Numbering::cube}};
        for (const auto& [name, holds] : flags) {
            values_[name].resize(holds ? 1 : 0);
        }
    }

    void add_words() {
        const Texts axes(own_.axes.begin(), own_.axes.end());
        const std::string cell = join(axes, ", ", std::identity{});
        Texts about{std::string(own_.summary) + '.',
                    own_.has_layer()
                        ? fmt::format("A site is ({}).", cell)
                        : fmt::format("A cell is ({}), and has a {} top.", cell, top_name(top_))};
        for (const io::EngineSettings& settings : io::engine_settings(own_, top_)) {
            if (language_.engines.find(settings.key) != std::string_view::npos) {
                about.push_back(fmt::format("These are the cells of a {} with:", settings.object));
                for (const auto& [name, value] : settings.values) {
                    about.push_back(fmt::format("    {} = {}", name, value));
                }
            }
        }
        values_["about"] = items_of(about);
        values_["axes"] = items_of(axes);
        for (std::size_t axis = 0; axis < axes.size(); ++axis) {
            values_["fields"].push_back({field(axis), fold_name(axes[axis])});
        }
        const char* first = top_ == Orientation::pointy ? "east" : "south-east";
        set("title", fmt::format("{} functions for {} coordinates.",
                                 own_.has_layer() ? "FCC lattice" : "Hex grid", own_.name));
        set("coords", std::string(own_.name));
        set("axis_count", std::to_string(axes.size()));
        set("q", field(0));
        set("r", field(1));
        set("origin_cell", '(' + listed(own_.write({})) + ')');
        set("first_direction", first);
        set("neighbors_about",
            own_.has_layer() ? "The twelve sites that touch this one."
                             : fmt::format("The six cells around this one, clockwise from the {}.", first));
    }

    void add_conversions() {
        const std::string word = converts()         ? std::string(base().name)
                                 : own_.has_layer() ? "cubic"
                                                    : "offset";
        const Texts axes(other().axes.begin(), other().axes.end());
        set("other", word);
        set("Other", capitalized(word));
        set("OTHER", join(word, "", [](char c) { return static_cast<char>(std::toupper(c)); }));
        set("other_name", std::string(other().name));
        set("other_axis_count", std::to_string(axes.size()));
        values_["other_axes"] = items_of(axes);
        values_["to_other"] =
            items_of(formulas(own_, other().write, numbers_of("cell", own_.axes.size()), language_));
        values_["from_other"] = items_of(
            formulas(other(), own_.write,
                     language_.fields == Fields::vector ? numbers_of(word, axes.size()) : axes, language_));
    }

    [[nodiscard]] Texts steps_from(Site site) const {
        Texts steps;
        for (const Site neighbor : Stacking::fcc().neighbors(site)) {
            Coordinates step = own_.write(neighbor);
            for (std::size_t axis = 0; axis < step.size(); ++axis) {
                step[axis] -= own_.write(site)[axis];
            }
            if (own_.has_layer() || neighbor.layer == 0) {
                steps.push_back(listed(step));
            }
        }
        return steps;
    }

    /// Where the steps differ from cell to cell, the parity of one number decides.
    void add_steps() {
        values_["steps"] = items_of(steps_from({}));
        values_["staggered"] = {};
        const bool has_rows = top_ == Orientation::pointy;
        const Site next_line = has_rows ? Site{0, 1, 0} : Site{1, 0, 0};
        if (steps_from(next_line) != steps_from({})) {
            const std::size_t axis = has_rows ? own_.y_axis : 1 - own_.y_axis;
            set("staggered", "");
            set("parity_axis", field(axis));
            set("parity", filled(language_.parity, numbers_of("cell", own_.axes.size())[axis]));
            values_["odd_steps"] = items_of(steps_from(next_line));
        }
    }

    /// With straight axes, a turn needs no conversion.
    void add_turns() {
        const Texts step = numbers_of("d", own_.axes.size());
        values_["turns_directly"] = {};
        if (!own_.has_layer()) {
            if (values_["staggered"].empty()) {
                const auto turned = [&](Site site) {
                    return own_.write(in_layer(rotate(site.cell(), 1), 0));
                };
                set("turns_directly", "");
                values_["turned"] = items_of(formulas(own_, turned, step, language_));
            }
            return;
        }
        for (const LatticeAxis& axis : lattice_axes) {
            const auto turned = [&](Site site) {
                return own_.write(*turn_site(Stacking::fcc(), site, {axis, axis.degrees}, {}));
            };
            const Texts numbers = formulas(own_, turned, step, language_);
            values_["turns"].push_back({join(numbers, ", ", std::identity{}), std::string(axis.name)});
        }
        set("turns_about", "A turn is 120 degrees about a, b, c or d, 90 about x, y or z, and else 180.");
    }

    /// For a probe: every mix of signs and parities, cells too far out for a 32-bit float, and a small map.
    void add_questions() {
        constexpr std::array near{Site{0, 0, 0},  Site{3, -1, 1},  Site{-4, 3, -1}, Site{-1, -3, 2},
                                  Site{2, 4, -2}, Site{5, -4, 0},  Site{-5, -2, 3}, Site{1, 1, 0},
                                  Site{6, 1, -3}, Site{-3, 6, 1},  Site{4, -7, -1}, Site{-2, -1, 4},
                                  Site{0, 5, 0},  Site{-7, 0, -4}, Site{7, 2, 2},   Site{-6, -5, -5}};
        constexpr Site far{20'000'001, -20'000'003, 20'000'000};
        for (std::size_t i = 0; i < near.size(); ++i) {
            values_["near"].push_back({listed(own_.write(near[i]))});
            values_["other_cells"].push_back({listed(other().write(i < 14 ? near[i] : near[i] - far))});
            if (i < 4) {
                values_["far"].push_back({listed(own_.write(near[i] + far))});
            }
        }
        constexpr std::string_view costs = "1114#13#111#1951#211#141#1117#1131211";
        for (std::size_t i = 0; const Hex cell : hexagon({}, 3)) {
            if (const char cost = costs[i++]; cost != '#') {
                values_["costs"].push_back({listed(own_.write(in_layer(cell, 0))), {cost}});
            }
        }
        const std::string top =
            own_.top || own_.has_layer() ? "" : fmt::format(R"(,"orientation":"{}")", top_name(top_));
        const std::string rules = fmt::format(R"({{"op":"rules","coords":"{}"{}}})", own_.name, top);
        set("rules", rules);
        set("quoted_rules", replaced(rules, R"(")", R"(\")"));
    }

    const Language& language_;
    const Convention& own_;
    Orientation top_;
    Values values_;
};

} // namespace

Values template_values(const Target& target) { return Describer(target).describe(); }

} // namespace hexscope::app::codegen
