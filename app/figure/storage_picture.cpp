#include "figure/page.hpp"
#include "figure/subjects.hpp"
#include "scene/storage_diagram.hpp"

#include <glm/geometric.hpp>

namespace hexscope::figure {
namespace {

/// Restyles a storage diagram for paper, a shape at a time. Its filled shapes are the slots of the board,
/// the grid and the strip, in order, and then the cache lines.
class StoragePrinter {
public:
    StoragePrinter(const workspace::Workspace& state, const workspace::FigureSetup& setup)
        : storage_(state.storage()), blank_(setup.blank), greyscale_(setup.greyscale),
          has_focus_(!setup.blank && scene::focused_slot(state)) {}

    [[nodiscard]] const scene::Drawing& drawing() const { return drawing_; }

    void operator()(const scene::Polygon& shape) {
        if (shape.fill.alpha != 0) {
            add_slot(shape.corners, shape.fill);
        } else if (!blank_) {
            drawing_.emplace_back(shape);
        }
    }

    void operator()(const scene::Box& box) {
        if (slots_seen_ < 3 * storage_.length()) {
            add_slot({box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}}, box.fill);
        } else if (!blank_ || box.fill != scene::theme(true).accent) {
            drawing_.emplace_back(box);
        }
    }

    void operator()(scene::Label label) {
        if (label.align == 0) {
            label.text = heading(label.text);
        }
        // Only what is written in the slots has a colour of its own.
        if (!blank_ || !label.color) {
            drawing_.emplace_back(std::move(label));
        }
    }

    template <typename Other>
    void operator()(const Other& shape) {
        drawing_.emplace_back(shape);
    }

private:
    void add_slot(std::vector<glm::dvec2> corners, Color fill) {
        const bool is_on_board = slots_seen_ < storage_.length() && storage_.site_at(slots_seen_, 0);
        ++slots_seen_;
        if (blank_) {
            // The board's own cells are what the question is about.
            fill = is_on_board ? rgb(0xE3E7EE) : paper_white;
        }
        const double width = std::clamp(glm::distance(corners[0], corners[1]) / 25, 0.05, 0.55);
        drawing_.emplace_back(scene::Polygon{std::move(corners), fill, rgb(0x3C4352), width});
    }

    /// Without remarks on colours that the page does not have.
    [[nodiscard]] explain::RichText heading(const explain::RichText& text) const {
        explain::RichText kept;
        for (explain::Span span : text.spans()) {
            const auto replace = [&](std::string_view old, std::string_view with) {
                if (const std::size_t at = span.text.find(old); at != std::string::npos) {
                    span.text.replace(at, old.size(), with);
                }
            };
            if (blank_) {
                replace("red slots are wasted", "its cells are shaded");
                replace("no slot is wasted", "its cells are shaded");
            } else if (greyscale_) {
                replace("red slots", "crossed slots");
            }
            if (!has_focus_) {
                replace("; those touched are lit", "");
            }
            kept << span;
        }
        return kept;
    }

    workspace::StorageSetup storage_;
    bool blank_;
    bool greyscale_;
    bool has_focus_;
    Coord slots_seen_ = 0;
    scene::Drawing drawing_;
};

} // namespace

Result<Picture> storage_picture(const workspace::Workspace& state, const workspace::FigureSetup& setup) {
    constexpr glm::dvec2 size{900, 540};
    HEXSCOPE_TRY(room, find_room(setup, {size, {0, 0}, 2, 1}));
    StoragePrinter printer(state, setup);
    for (const auto& shape : scene::StorageDiagram(state, size, 1).draw()) {
        std::visit(printer, shape);
    }
    Picture picture{.size = size * room.scale, .page = room.page};
    add_drawing(picture.panes.emplace_back(Pane{{}, {{0, 0}, size}, {0, 0}, room.scale}).elements,
                printer.drawing());
    return picture;
}

} // namespace hexscope::figure
