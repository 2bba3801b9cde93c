#pragma once

#include "workspace/action.hpp"
#include "workspace/settings.hpp"

namespace hexscope::app {

// clang-format off
struct ShowPanel { const Panel* panel; };
struct ShowModal { std::string_view name{}; }; ///< What lies over the whole window; empty for nothing.
struct Present { bool presents; };
struct ResetLook {};
// clang-format on

inline constexpr std::string_view palette_modal = "Commands";
inline constexpr std::string_view shortcuts_modal = "Shortcuts";

/// How far the window is being led through a script.
struct Guidance {
    bool is_active = false;     ///< The sidebar is hidden.
    bool hides_answers = false; ///< Tools leave out what the user is being asked for.
};

/// How the map is shown. Whatever does not suit the open map is corrected.
class ViewSettings : public WorkspacePart {
public:
    explicit ViewSettings(Workspace& owner);

    [[nodiscard]] const Display& display() const { return display_; }
    [[nodiscard]] const Look& look() const { return look_; }
    [[nodiscard]] std::string_view modal() const { return modal_; }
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

    /// `top` is for a convention that suits both.
    void label_as(const Convention& convention, std::optional<Orientation> top = {});
    /// For a file that has labels. One that has none leaves the choice as it is.
    void write_cells_as(LabelStyle style) {
        display_.label_style = style != LabelStyle::none ? style : display_.label_style;
    }
    void choose_views(bool plane, bool lattice);
    void color_by(Coloring coloring) { look_.coloring = coloring; }
    void reset_for(const Document& opened);

    Guidance guidance;

private:
    Display display_;
    Look look_;
    std::string_view modal_;
    bool was_light_ = false; ///< Before presenting began.
};

} // namespace hexscope::app
