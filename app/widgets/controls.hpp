#pragma once

#include "codegen/game_code.hpp"
#include "drawing/art/glyph.hpp"
#include "drawing/overlay_widgets.hpp"
#include "widgets/style.hpp"
#include "workspace/choices.hpp"
#include "workspace/commands.hpp"
#include "workspace/prompts.hpp"

#include <hexscope/io/image.hpp>
#include <hexscope/text.hpp>

namespace hexscope::app {

using Labels = std::vector<std::string>;
using ClickedIndex = std::optional<std::size_t>; ///< Empty if no label was clicked.

struct Rect {
    glm::dvec2 low;
    glm::dvec2 size;

    [[nodiscard]] glm::dvec2 center() const { return low + size / 2.0; }
};

/// Vector art for a control. It is painted again only when its slot's version changes.
struct Artwork {
    std::string slot;
    std::size_t version;
    std::function<std::vector<Stamp>(glm::dvec2 middle, double cell_size)> make;
};

/// What one frame of the interface produced.
struct FrameOutput {
    std::vector<Action> actions;

    // What was on show, by which tests find a control and read a panel.
    std::map<std::string, Rect> controls;
    std::vector<std::string> lines;

    std::string copied;    ///< For the clipboard.
    std::string rare_text; ///< The drawings' labels that are not ASCII, whose letters the fonts may lack.
};

/// What widgets keep from one frame to the next.
struct ControlMemory {
    ImGuiID field = 0; ///< The settled field that is being typed in.
    std::string text;
    ImVec4 color;
    bool camera_has_drag = false;
    bool is_double_click = false;   ///< The left button's latest press in a view was a second one.
    bool is_interrupted = false;    ///< A key such as Ctrl+S is closing whatever is being typed in.
    bool field_passes_keys = false; ///< The field is only waiting, so keys that type nothing are shortcuts.

    /// Keeps one image under each name, and returns its OpenGL name.
    std::function<unsigned(const std::string&, const io::Image&)> upload;

    struct KeptPicture {
        std::pair<std::size_t, double> key;
        unsigned texture = 0;
    };
    std::map<std::string, KeptPicture> pictures; ///< By the slots of artworks.

    std::optional<codegen::Module> module; ///< The last whose code was shown.
};

/// Hexscope's widgets, for one frame. Those that edit a value return true when they change it.
class Controls {
public:
    Controls(const CommandList& commands, const Fonts& fonts, const Theme& theme, double scale,
             ControlMemory& memory, FrameOutput& output)
        : commands_(&commands), fonts_(&fonts), pen_{&theme, scale}, memory_(&memory), output_(&output) {}

    [[nodiscard]] const Theme& theme() const { return *pen_.colors; }
    [[nodiscard]] Pen pen() const { return pen_; }
    [[nodiscard]] float px(double points) const {
        return static_cast<float>(std::round(points * pen_.scale));
    }
    [[nodiscard]] Font font(double points = body_text) const { return fonts_->regular(points * pen_.scale); }

    [[nodiscard]] ControlMemory& memory() const { return *memory_; }

    /// As on a phone or an upright tablet: what stood side by side must go one below the other.
    [[nodiscard]] bool is_narrow() const {
        const ImVec2 size = ImGui::GetIO().DisplaySize;
        return size.x < px(size.y > size.x ? 900 : 620);
    }

    /// The menus leave no room beside them for the modes.
    [[nodiscard]] bool has_short_bar() const { return is_narrow() || ImGui::GetIO().DisplaySize.x < px(830); }

    void send(Action action) { output_->actions.push_back(std::move(action)); }

    /// Sends `edited` if it differs.
    template <typename Settings>
    void send_change(const Settings& current, const Settings& edited) {
        if (edited != current) {
            send(edited);
        }
    }

    /// Gives the last item a name in the frame's output.
    void name_item(const std::string& name);
    void copy(const std::string& text) { output_->copied = text; }

    /// "Turn clockwise (R)". Requires a command with that label.
    [[nodiscard]] std::string with_shortcut(std::string_view label) const;

    // text.cpp
    void title(const std::string& text);
    void heading(const std::string& text, bool space_above = true);
    void text(const RichText& text, double points = body_text);
    void note(const std::string& text, std::optional<Color> color = std::nullopt);

    /// Text that a click copies: `clipboard`, or else the text itself. `more` goes in its tooltip.
    void value(const std::string& name, const RichText& text, const std::string& clipboard = "",
               const RichText& more = {}, double points = body_text);
    /// Wrapped text that can be chosen, like a line of a list. True when it is clicked.
    bool passage(const std::string& name, const RichText& text, bool chosen);
    /// One line, in letters of one width. What does not fit goes on below, further in.
    void code_line(const RichText& line);
    void facts(const std::vector<Fact>& facts);
    void tooltip(const RichText& text);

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

    /// `tips` may be empty.
    ClickedIndex segments(const std::string& name, const Labels& labels, std::size_t chosen,
                          const Labels& tips = {}, float width = 0);
    ClickedIndex choice(const std::string& name, const Labels& labels, std::size_t chosen);

    /// As `segments`, in rows of equal buttons.
    ClickedIndex chips(const std::string& name, const Labels& labels, std::size_t chosen, int columns,
                       const Labels& tips = {});

    /// With `columns`, they are chips.
    template <typename Value>
    void segments_of(const std::string& name, Value& value, const Choices<Value>& choices, float width = 0,
                     int columns = 0) {
        const Labels labels = listed<std::string>(choices, &Choice<Value>::label);
        const Labels tips = listed<std::string>(choices, &Choice<Value>::tip);
        const std::size_t current = index_in(choices, value, &Choice<Value>::value);
        if (const auto index = columns > 0 ? chips(name, labels, current, columns, tips)
                                           : segments(name, labels, current, tips, width)) {
            value = choices[*index].value;
        }
    }

    /// Leaves out FCC's conventions in any other stacking.
    bool convention_choice(const std::string& name, const Convention*& chosen, const Stacking& stacking);

    // fields.cpp
    bool live_field(const std::string& name, const char* hint, std::string& text);
    bool whole_field(const std::string& name, Coord& value);
    bool text_area(const std::string& name, std::string& text, int lines);

    /// For text with no line breaks, which is wrapped to the field's width.
    bool paragraph_field(const std::string& name, const char* hint, std::string& text, int lines);

    /// These give the new value once, when the typing or dragging is over.
    std::optional<std::string> settled_field(const std::string& name, const char* hint,
                                             const std::string& current);
    std::optional<double> number_field(const std::string& name, double current);
    std::optional<Color> color_field(const std::string& name, Color current);

    /// One line of a list. True when it is clicked.
    bool row(const std::string& name, const RichText& left, const RichText& right, bool chosen,
             std::optional<Color> swatch = {});

    /// A taller line, with a picture before its text.
    bool art_row(const std::string& name, const RichText& left, const RichText& right, bool chosen,
                 const Artwork& art);

    /// True while it is unfolded.
    bool fold(const std::string& name, const std::string& title);
    void action_button(const std::string& label, Action action, float width, bool enabled = true);

    /// Into the current window, with the drawing's 0,0 at `origin`.
    void paint(const Drawing& drawing, glm::dvec2 origin) const;

    /// In a square of whole pixels.
    void paint(const Artwork& art, glm::dvec2 corner, double side) const;

    /// Makes room for a drawing of that size, and paints it.
    void picture(const Drawing& drawing, glm::dvec2 size) const;

private:
    /// `lead` is the room before the text: its indent, and the row's height.
    bool text_row(const std::string& name, const RichText& left, const RichText& right, bool chosen,
                  glm::dvec2 lead);

    glm::dvec2 flow_text(const RichText& text, Font font, float width, std::optional<Color> color,
                         float hanging = 0);
    ClickedIndex choice_buttons(const std::string& name, const Labels& labels, std::size_t chosen,
                                const Labels& tips, std::size_t columns,
                                const std::function<float(const std::string&)>& width_of);

    const CommandList* commands_;
    const Fonts* fonts_;
    Pen pen_;
    ControlMemory* memory_;
    FrameOutput* output_;
};

/// The width left on this line.
float line_width();

/// The width of each of `count` controls that share a line.
float shared_width(int count);

} // namespace hexscope::app
