#pragma once

#include "workspace/action.hpp"
#include "workspace/choices.hpp"
#include "workspace/selection.hpp"

namespace hexscope::app {

/// Settings by name, as a script spells them. Whatever is left out has its default.
using SceneScript = std::map<std::string, std::string>;

/// "q,r" or "q,r,layer".
Result<Site> parse_scene_site(std::string_view text);

template <typename Type, typename... Types>
concept OneOf = (std::same_as<Type, Types> || ...);

template <typename Type>
concept SceneField =
    OneOf<Type, bool, Coord, double, std::string, Site, std::vector<Site>, std::vector<double>>;

/// Reads settings from a script, or writes them to one, so that one function per feature does both.
class SceneFields {
public:
    SceneFields() = default; ///< Writes.
    explicit SceneFields(SceneScript given) : script(std::move(given)), reads_(true) {}

    template <SceneField Field>
    void field(const char* key, Field& value);

    template <typename Value>
    void choice(const char* key, Value& value, const Choices<Value>& choices) {
        const std::size_t current = index_in(choices, value, &Choice<Value>::value);
        value =
            choices[choose(key, current, listed<std::string_view>(choices, &Choice<Value>::spelling))].value;
    }

    template <typename Item, typename Items, typename Name>
    void one_of(const char* key, Item& value, const Items& items, Name name) {
        std::vector<std::string_view> names;
        std::ranges::transform(items, std::back_inserter(names), name);
        value = items[choose(key, index_in(items, value), names)];
    }

    SceneScript script;
    Status status = Success{}; ///< The first value that could not be read.

private:
    std::size_t choose(const char* key, std::size_t index, const std::vector<std::string_view>& names);

    bool reads_ = false;
};

/// A click on a script's task. `cell` and `number` are the rule's arguments, if it takes them.
struct TaskClick {
    const Workspace& state;
    Site site;
    Hover under;
    Site cell;
    Coord number;
};

/// Why a click is wrong; empty if it is right.
using Objection = std::optional<RichText>;

inline Objection unless(bool is_right, const RichText& why) { return is_right ? Objection() : why; }

/// The words that features offer to scripts, which set up scenes and tasks.
struct ScriptTerms {
    struct Settings {
        std::function<void(const Workspace*, SceneFields&)> write; ///< With no workspace, the defaults.
        std::function<Action(SceneFields&)> read;
    };

    struct Rule {
        std::string_view name;
        bool takes_cell;
        bool takes_number;
        Objection (*objection)(const TaskClick&);
        bool needs_site = true;
    };

    /// `Scene` is an action of the feature's, and `describe` names each of its fields.
    template <typename Scene, typename Current>
    void add_settings(Current current, void (*describe)(Scene&, SceneFields&), const Scene& defaults = {}) {
        const auto write = [=](const Workspace* state, SceneFields& fields) {
            Scene scene = state != nullptr ? current(*state) : defaults;
            describe(scene, fields);
        };
        const auto read = [=](SceneFields& fields) {
            Scene scene = defaults;
            describe(scene, fields);
            return scene;
        };
        settings.push_back({write, read});
    }

    void add_rules(std::initializer_list<Rule> more) { rules.insert(rules.end(), more); }

    std::vector<Settings> settings;
    std::vector<Rule> rules;
    std::map<std::string_view, RichText (*)(const Workspace&, Site)> live_numbers; ///< For {name}.
    std::vector<std::vector<Fact> (*)(const Workspace&)> facts;                    ///< For {fact Name}.
    std::function<Site(const Workspace&)> tool_site; ///< The one that the chosen tool is about.
};

} // namespace hexscope::app
