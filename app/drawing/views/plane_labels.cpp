#include "drawing/cell_formulas.hpp"
#include "drawing/views/frames.hpp"
#include "drawing/views/overlays.hpp"
#include "drawing/views/plane_projection.hpp"

#include <hexscope/io/tile_art.hpp>
#include <hexscope/map/heading.hpp>
#include <hexscope/notation/cell_text.hpp>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace hexscope::app {
namespace {

/// What a cell shows beside its coordinates.
struct CellContent {
    std::string text{};
    std::optional<glm::dvec2> arrow{}; ///< Unit length.
};

class CellWriter {
public:
    CellWriter(Drawing& drawing, const Workspace& state, const Marks& marks, const Convention& convention,
               Pen pen)
        : drawing_(drawing), state_(state), marks_(marks), convention_(convention), pen_(pen) {
        for (const Channel& channel : state.document().channels) {
            if (channel.visible && channel.kind == ChannelKind::direction) {
                headings_.emplace_back(&channel, arrow_degrees(channel, state.display().orientation));
            }
        }
        for (const Mark& mark : marks.marks) {
            if (mark.shape == MarkShape::tint || mark.shape == MarkShape::ghost) {
                covers_[mark.place.site] = faded(mark.color, mark.shape == MarkShape::tint ? mark.tint : 0.4);
            } else if (mark.shape == MarkShape::badge) {
                badged_.push_back(mark.place.site);
            }
        }
    }

    bool write() {
        if (room_ < 18 * pen_.scale) {
            return false;
        }
        std::vector<std::pair<Site, glm::dvec2>> cells;
        plane_.for_each_in_view(state_.slicing().active,
                                [&](Site site, glm::dvec2 pixel) { cells.emplace_back(site, pixel); });
        choose_label_size(cells);
        choose_number_size(cells);
        const bool fits_both = room_ >= 62 * pen_.scale && per_line_ == 4;
        const bool labels_only_the_map = state_.guidance().is_active && !state_.views().hull().empty();
        const glm::dvec2 below(0, 0.33 * room_);
        for (const auto& [site, pixel] : cells) {
            if (labels_only_the_map && state_.document().top_channel(site) == nullptr &&
                !marks_.notes.contains(site)) {
                continue;
            }
            const CellContent content = content_of(site);
            const bool is_taken =
                !content.text.empty() || content.arrow || std::ranges::count(badged_, site) > 0;
            const bool has_inset = std::ranges::any_of(marks_.insets, [&, at = site](const Channel* inset) {
                return inset->values.get(at) != no_value;
            });
            if (is_illustrated_ && (is_background_ || state_.document().top_channel(site) != nullptr)) {
                add_cell_number(site, pixel);
            } else if (label_size_ > 0 &&
                       (has_inset || (!marks_.insets.empty() && !is_taken &&
                                      state_.document().top_channel(site) != nullptr)) &&
                       per_line_ == 4) {
                add_coordinates(site, pixel + glm::dvec2(0, 0.29 * room_),
                                std::min(label_size_, std::max(0.185 * room_, smallest_)));
            } else if (label_size_ > 0 && !is_taken && !has_inset) {
                add_coordinates(site, pixel, label_size_);
            } else if (label_size_ > 0 && fits_both) {
                add_coordinates(site, pixel + below, std::min(label_size_, 0.185 * room_));
            }
            if (content.arrow) {
                const glm::dvec2 half = *content.arrow * (0.26 * room_);
                const double width = std::clamp(0.05 * room_, pen_.scale, 3.5 * pen_.scale);
                add_arrow(drawing_, pixel - half, pixel + half, text_color_on(color_under(site)), width);
            } else if (!content.text.empty()) {
                add_text(content.text, pixel, color_under(site));
            }
        }
        return label_size_ > 0 || number_size_ > 0;
    }

private:
    [[nodiscard]] CellContent noted_content(const CellNote& note, Site site) const {
        if (!note.arrow_to) {
            return {note.text};
        }
        if (const double above = plane_.layers_above({*note.arrow_to}); above != 0) {
            return {above > 0 ? "▲" : "▼"};
        }
        return {"", glm::normalize(plane_.flatten(state_.stacking().offset(site, *note.arrow_to)))};
    }

    [[nodiscard]] CellContent content_of(Site site) const {
        if (const auto note = marks_.notes.find(site); note != marks_.notes.end()) {
            return {note->second};
        }
        if (marks_.note_of) {
            return noted_content(marks_.note_of(site), site);
        }
        CellContent content;
        for (const auto& [channel, degrees] : headings_) {
            if (const auto found = degrees.find(channel->values.get(site)); found != degrees.end()) {
                content.arrow = {std::cos(glm::radians(found->second)),
                                 std::sin(glm::radians(found->second))};
            }
        }
        const Document& document = state_.document();
        const Coloring& coloring = state_.colors().coloring();
        const bool is_chosen = coloring.by == Coloring::By::channel;
        const Channel* channel = is_chosen ? &document.channels[coloring.index] : document.top_channel(site);
        const bool is_written = channel != nullptr && !content.arrow && (is_chosen || !channel->is_overlay);
        const Value value = is_written ? channel->values.get(site) : no_value;
        if (value != no_value && channel->kind == ChannelKind::number) {
            content.text = format_cost(channel->numbers.number(value));
        } else if (value != no_value && channel->kind == ChannelKind::text) {
            content.text = channel->text(value);
        }
        return content;
    }

    [[nodiscard]] Color color_under(Site site) const {
        Color under = state_.colors().color(site);
        under = under.alpha != 0 ? under : pen_.colors->canvas;
        if (const auto cover = covers_.find(site); cover != covers_.end()) {
            under = mix(under, cover->second, cover->second.alpha / 255.0);
            under.alpha = 255;
        }
        return under;
    }

    void add_text(const std::string& whole, glm::dvec2 pixel, Color under) {
        const auto characters = static_cast<std::size_t>(0.92 * room_ / (0.5 * smallest_));
        // Half a number would be a wrong number.
        if (whole.size() > characters && whole.find_first_not_of("-+.,e0123456789") == std::string::npos) {
            return;
        }
        const RichText text = shortened(whole, std::max<std::size_t>(characters, 2));
        const double size =
            std::min({std::max(0.34 * room_, smallest_), size_to_fit(text, 0.88 * room_), 22 * pen_.scale});
        drawing_.emplace_back(Label{pixel, text, size, 0.5, faded(under, 0.85), text_color_on(under)});
    }

    /// On one line if that is readable; else long numbers get a line each.
    [[nodiscard]] std::vector<RichText> label_lines(Site site) const {
        if (const std::optional<Hex> first = state_.display().numbered_from) {
            const auto [x, y] = to_offset(
                site.cell(), state_.document().convention->rectangle_stagger(state_.display().orientation));
            return {format_label({x - first->q, y - first->r}, LabelStyle::digits)};
        }
        const Coordinates numbers = convention_.write(site);
        if (convention_.labels != LabelStyle::none) {
            return {format_label(numbers, convention_.labels)};
        }
        std::vector<RichText> lines((numbers.size() + per_line_ - 1) / per_line_);
        for (std::size_t axis = 0; axis < numbers.size(); ++axis) {
            lines[axis / per_line_] << muted(axis % per_line_ > 0 ? "," : "")
                                    << number_text(numbers[axis], axis_role(convention_, axis));
        }
        return lines;
    }

    /// One size for all, set by the longest label, so that every cell has its label or none has.
    void choose_label_size(std::span<const std::pair<Site, glm::dvec2>> cells) {
        // A lesson may be about its labels, however small its screen.
        const double most_share = state_.guidance().is_active ? 0.37 : 0.3;
        if (!state_.display().labels || most_share * room_ < smallest_) {
            return;
        }
        for (const std::size_t per_line : {4, 2, 1}) {
            per_line_ = per_line;
            double size = std::clamp(0.3 * room_, smallest_, 22 * pen_.scale);
            for (const auto& [site, pixel] : cells) {
                const std::vector<RichText> lines = label_lines(site);
                size = std::min(size, 0.72 * room_ / static_cast<double>(lines.size()));
                for (const RichText& line : lines) {
                    size = std::min(size, size_to_fit(line, 0.86 * room_));
                }
            }
            if (size >= smallest_) {
                label_size_ = size;
                return;
            }
        }
    }

    /// Over a symbol, a label is one small line at the cell's top.
    void choose_number_size(std::span<const std::pair<Site, glm::dvec2>> cells) {
        const double least = state_.display().as_poster ? 0.6 * smallest_ : smallest_;
        double size = state_.display().as_poster
                          ? std::max(0.17 * room_, least)
                          : std::clamp((is_background_ ? 0.17 : 0.23) * room_, least, 19 * pen_.scale);
        const std::size_t per_line = std::exchange(per_line_, 4);
        const bool is_wanted = is_illustrated_ && state_.display().labels;
        for (const auto& [site, pixel] : is_wanted ? cells : cells.first(0)) {
            size =
                std::min(size, size_to_fit(label_lines(site).front(), (is_background_ ? 0.64 : 0.9) * room_));
            number_size_ = size >= least ? size : 0;
        }
        per_line_ = per_line;
        // Long coordinates matter more than the symbols that they would cover.
        is_illustrated_ = is_illustrated_ && (number_size_ > 0 || is_background_ || label_size_ == 0);
    }

    /// True if a feature or a line may lie under its number.
    [[nodiscard]] bool is_drawn_over(Site site) const {
        const auto has_feature = [&](const Channel& channel) {
            return channel.kind == ChannelKind::feature && channel.values.get(site) != no_value;
        };
        const auto has_link = [&](const LinkSet& links) {
            ValueGrid::Reader reader(links.grid);
            return linked_sides(reader, site) != 0;
        };
        return std::ranges::any_of(state_.document().channels, has_feature) ||
               std::ranges::any_of(state_.document().links, has_link);
    }

    void add_cell_number(Site site, glm::dvec2 pixel) {
        if (number_size_ > 0) {
            const std::size_t per_line = std::exchange(per_line_, 4);
            add_coordinates(
                site,
                pixel - glm::dvec2(0, (state_.display().orientation == Orientation::pointy ? 0.36 : 0.385) *
                                          room_),
                number_size_);
            per_line_ = per_line;
        }
    }

    void add_coordinates(Site site, glm::dvec2 pixel, double size) {
        const bool stands_out = state_.document().top_channel(site) != nullptr || covers_.contains(site) ||
                                site == state_.hover().site || site == state_.selection().picked();
        std::vector<RichText> lines = label_lines(site);
        pixel.y -= size * static_cast<double>(lines.size() - 1) / 2;
        for (RichText& line : lines) {
            Label label{pixel, std::move(line), size};
            if (stands_out && is_background_ && site != state_.hover().site) {
                label.color = faded(text_color_on(color_under(site)), 0.74);
                label.halo = is_illustrated_ && is_drawn_over(site) ? color_under(site) : Color{};
            } else if (stands_out) {
                label.plate = faded(pen_.colors->canvas, 0.8);
            } else {
                label.color =
                    mix(pen_.colors->canvas, pen_.colors->muted, state_.display().light_theme ? 0.72 : 0.55);
            }
            drawing_.emplace_back(std::move(label));
            pixel.y += size;
        }
    }

    Drawing& drawing_;
    const Workspace& state_;
    const Marks& marks_;
    const Convention& convention_;
    Pen pen_;
    PlaneProjection plane_{state_};
    double room_ = plane_.cell_size();
    double smallest_ = smallest_text * pen_.scale;
    std::vector<std::pair<const Channel*, std::map<Value, double>>> headings_;
    std::map<Site, Color> covers_;
    std::vector<Site> badged_;
    /// Where the map or a tool's answer matters most, coordinates stay quiet. Tile images need a plate.
    bool is_background_ = (state_.display().as_poster || !state_.display().panel->has_bold_labels) &&
                          !io::tile_spacing(state_.document());
    std::size_t per_line_ = 4;
    double label_size_ = 0;
    bool is_illustrated_ = plane_frame(state_, pen_.scale).is_illustrated;
    double number_size_ = 0;
};

} // namespace

bool add_cell_labels(Drawing& drawing, const Workspace& state, const Marks& marks,
                     const Convention& convention, Pen pen) {
    // The caption names the layer, so the labels need not repeat it.
    const bool drops_layer =
        state.slicing().family == Family::a && convention.has_layer() && !convention.needs_fcc;
    const Convention& written = drops_layer ? hexscope::convention("axial") : convention;
    return !state.display().blank && CellWriter(drawing, state, marks, written, pen).write();
}

} // namespace hexscope::app
