#pragma once

#include "scene/furniture.hpp"
#include "scene/readouts.hpp"
#include "ui/fonts.hpp"
#include "ui/style.hpp"
#include "workspace/action.hpp"

#include <map>

namespace hexscope::ui {

struct Rect {
    glm::dvec2 low;
    glm::dvec2 size;

    [[nodiscard]] glm::dvec2 center() const { return low + size / 2.0; }
};

/// What one frame of the interface produced.
struct FrameOutput {
    std::vector<workspace::Action> actions;

    // What was on show, by which tests find a control and read a panel.
    std::map<std::string, Rect> controls;
    std::vector<std::string> lines;

    std::string copied; ///< What was just put on the clipboard.
};

/// What widgets keep from one frame to the next.
struct ControlMemory {
    ImGuiID field = 0; ///< The settled field that is being typed in.
    std::string text;
    ImVec4 color;
    bool camera_has_drag = false;
    std::uint64_t noted_selection = 0; ///< The selection for which the note's field last took the keyboard.
    unsigned tile_sheet = 0;           ///< The OpenGL name of `scene::tile_sheet`.
};

/// Hexscope's widgets, for one frame. Those that edit a value return true when they change it.
class Controls {
public:
    Controls(const Fonts& fonts, const scene::Theme& theme, double scale, ControlMemory& memory,
             FrameOutput& output)
        : fonts_(&fonts), pen_{&theme, scale}, memory_(&memory), output_(&output) {}

    [[nodiscard]] const scene::Theme& theme() const { return *pen_.colors; }
    [[nodiscard]] scene::Pen pen() const { return pen_; }
    [[nodiscard]] float px(double points) const {
        return static_cast<float>(std::round(points * pen_.scale));
    }
    [[nodiscard]] Font font(double points = scene::body_text) const {
        return fonts_->regular(points * pen_.scale);
    }

    [[nodiscard]] ControlMemory& memory() const { return *memory_; }

    void send(workspace::Action action);

    /// Sends `edited` if it differs.
    template <typename Settings>
    void send_change(const Settings& current, const Settings& edited) {
        if (edited != current) {
            send(edited);
        }
    }

    /// Gives the last item a name in the frame's output.
    void name_item(const std::string& name);
    void copy(const std::string& text);

    // text.cpp
    void heading(const std::string& text, bool space_above = true);
    void text(const explain::RichText& text, double points = scene::body_text);
    void note(const std::string& text, std::optional<Color> color = std::nullopt);

    /// Text that a click copies: `clipboard`, or else the text itself. `more` goes in its tooltip.
    void value(const std::string& name, const explain::RichText& text, const std::string& clipboard = "",
               const explain::RichText& more = {}, double points = scene::body_text);
    void facts(const std::vector<scene::Fact>& facts);
    void tooltip(const explain::RichText& text);

    // controls.cpp
    /// Puts a muted label before the next control, which then fills the line.
    void caption(const char* text, double points) const;
    bool button(const std::string& label, float width = 0, bool lit = false);
    bool checkbox(const std::string& label, bool& value);
    bool text_field(const std::string& name, const char* hint, std::string& text); ///< True on Enter.
    bool stepper(const std::string& name, Coord& value, Coord low, Coord high,
                 const std::string& shown_as = "");
    bool slider(const std::string& name, double& value, double low, double high, const char* format,
                bool logarithmic = false);

    /// The index of the one clicked. `tips` may be empty.
    std::optional<std::size_t> segments(const std::string& name, const std::vector<std::string>& labels,
                                        std::size_t chosen, const std::vector<std::string>& tips = {},
                                        float width = 0);
    std::optional<std::size_t> choice(const std::string& name, const std::vector<std::string>& labels,
                                      std::size_t chosen);

    template <typename Enum>
    void segments_of(const std::string& name, const std::vector<std::string>& labels, Enum& value,
                     const std::vector<std::string>& tips = {}) {
        const auto current = static_cast<std::size_t>(value);
        value = static_cast<Enum>(segments(name, labels, current, tips).value_or(current));
    }

    /// Leaves out FCC's conventions in any other stacking.
    bool convention_choice(const std::string& name, const Convention*& chosen, const Stacking& stacking);

    // fields.cpp
    bool live_field(const std::string& name, const char* hint, std::string& text);
    bool whole_field(const std::string& name, Coord& value);
    bool text_area(const std::string& name, std::string& text, int lines);

    /// These give the new value once, when the typing or dragging is over.
    std::optional<std::string> settled_field(const std::string& name, const char* hint,
                                             const std::string& current);
    std::optional<double> number_field(const std::string& name, double current);
    std::optional<Color> color_field(const std::string& name, Color current);

    /// As `segments`, in rows of equal buttons.
    std::optional<std::size_t> chips(const std::string& name, const std::vector<std::string>& labels,
                                     std::size_t chosen, int columns,
                                     const std::vector<std::string>& tips = {});

    /// One line of a list. True when it is clicked.
    bool row(const std::string& name, const explain::RichText& left, const explain::RichText& right,
             bool chosen, std::optional<Color> swatch = {});

    /// True while it is unfolded.
    bool fold(const std::string& name, const std::string& title);
    void action_button(const std::string& label, workspace::Action action, float width, bool enabled = true);

    void paint(const scene::Drawing& drawing, glm::dvec2 origin) const;

    /// Makes room for a drawing of that size, and paints it.
    void picture(const scene::Drawing& drawing, glm::dvec2 size) const;

private:
    glm::dvec2 flow_text(const explain::RichText& text, Font font, float width, std::optional<Color> color);

    const Fonts* fonts_;
    scene::Pen pen_;
    ControlMemory* memory_;
    FrameOutput* output_;
};

/// The width left on this line.
float line_width();

/// The width of each of `count` controls that share a line.
float shared_width(int count);

} // namespace hexscope::ui
