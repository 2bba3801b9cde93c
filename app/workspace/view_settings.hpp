#pragma once

#include "workspace/action.hpp"
#include "workspace/settings.hpp"

namespace hexscope::app {

// clang-format off
struct ShowPanel { const Panel* panel; };
struct ShowModal { std::string_view name{}; }; ///< What lies over the whole window; empty for nothing.
struct Present { bool presents; };
struct ResetLook {};
struct ChooseLanguage { std::string key; }; ///< For code, wherever it is shown.
// clang-format on

inline constexpr std::string_view palette_modal = "Commands";
inline constexpr std::string_view shortcuts_modal = "Shortcuts";

/// How the map is shown. Whatever does not suit the open map is corrected.
class ViewSettings : public WorkspacePart {
public:
    explicit ViewSettings(Workspace& owner);

    [[nodiscard]] const Display& display() const { return display_; }
    [[nodiscard]] const Look& look() const { return look_; }
    [[nodiscard]] std::string_view modal() const { return modal_; }

    /// Empty until the user has chosen one.
    [[nodiscard]] const std::string& language() const { return language_; }
    [[nodiscard]] bool prefers_light_theme() const {
        return display_.presenting ? was_light_ : display_.light_theme;
    }

    void apply(Display display);
    void apply(const Look& look);
    void apply(const Slicing& slicing);
    void apply(const ShowPanel& action);
    void apply(const ShowModal& action) { modal_ = action.name; }
    void apply(const Present& action);
    void apply(const ResetLook& /*action*/) { apply(Look{}); }
    void apply(const ChooseLanguage& action) { language_ = action.key; }

    /// `top` is for a convention that suits both.
    void label_as(const Convention& convention, std::optional<Orientation> top = {});
    /// For a file that has labels. One that has none leaves the choice as it is.
    void write_cells_as(LabelStyle style) {
        display_.label_style = style != LabelStyle::none ? style : display_.label_style;
    }
    void choose_views(bool plane, bool lattice);
    void color_by(Coloring coloring) { look_.coloring = coloring; }
    void reset_for(const Document& opened);

private:
    Display display_;
    Look look_;
    std::string_view modal_;
    std::string language_;
    bool was_light_ = false; ///< Before presenting began.
};

} // namespace hexscope::app
