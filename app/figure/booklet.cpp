#include "figure/booklet.hpp"

#include "drawing/theme.hpp"
#include "drawing/typeface.hpp"
#include "figure/page.hpp"

#include <fmt/format.h>

namespace hexscope::app::figure {
namespace {

constexpr double booklet_margin = 52;
constexpr double section_gap = 20;
constexpr double line_pitch = 1.42;

/// Broken at spaces, with each piece in its span's colour.
std::vector<std::vector<Run>> wrapped_runs(const RichText& text, const Typeface& face, double ems) {
    std::string plain;
    std::vector<Color> colors;
    for (const Span& span : text.spans()) {
        plain += printable(span.text);
        colors.resize(plain.size(), theme(true).color(span.role));
    }
    std::vector<std::vector<Run>> lines;
    std::size_t at = 0;
    for (const std::string& line : face.wrap(plain, ems)) {
        at = plain.find(line, at);
        std::vector<Run>& runs = lines.emplace_back();
        for (const char c : line) {
            if (runs.empty() || runs.back().color != colors[at]) {
                runs.push_back({"", colors[at]});
            }
            runs.back().text += c;
            ++at;
        }
    }
    lines.resize(std::max<std::size_t>(lines.size(), 1));
    return lines;
}

/// Fills pages from the top down.
class Binder {
public:
    explicit Binder(Paper paper) : paper_(paper), page_(paper_size(paper)) {}

    void add(Chapter chapter) {
        for (std::size_t i = 0; i < chapter.sections.size(); ++i) {
            if (i == 0 || !chapter.is_compact) {
                new_page();
                write({chapter.title, Passage::Style::heading}, booklet_margin, i == 0 ? 22 : 13);
            }
            if (i == 0 && !chapter.subtitle.empty()) {
                write({muted(chapter.subtitle)}, booklet_margin);
            }
            y_ += section_gap;
            add(std::move(chapter.sections[i]), chapter.is_compact);
        }
    }

    Picture finish(bool as_sheets) && {
        const auto count = static_cast<double>(pages_.size());
        const double columns = as_sheets ? 1 : std::ceil(std::sqrt(count));
        const glm::dvec2 pitch = page_ + section_gap;
        result_.size = glm::dvec2(columns, std::ceil(count / columns)) * pitch - section_gap;
        result_.page = page_;
        for (std::size_t i = 0; i < pages_.size(); ++i) {
            const auto place = static_cast<double>(i);
            const glm::dvec2 corner =
                glm::dvec2(std::fmod(place, columns), std::floor(place / columns)) * pitch;
            Elements& words = pages_[i].front().elements;
            words.emplace_back(Text{{page_.x / 2, page_.y - booklet_margin / 2},
                                    {{fmt::format("{} of {}", i + 1, pages_.size()), theme(true).muted}},
                                    11,
                                    true});
            if (as_sheets) {
                result_.sheets.push_back({{corner, corner + page_}, {0, 0}});
            } else if (pages_.size() > 1) {
                words.emplace_back(
                    Contour{{{0, 0}, {page_.x, 0}, page_, {0, page_.y}}, {}, theme(true).border, 4});
            }
            for (Pane& pane : pages_[i]) {
                pane.at += corner;
                result_.panes.push_back(std::move(pane));
            }
        }
        return std::move(result_);
    }

private:
    void new_page() {
        pages_.push_back({Pane{{}, {{0, 0}, page_}}});
        y_ = booklet_margin;
    }

    void make_room(double height) {
        if (y_ + height > page_.y - booklet_margin) {
            new_page();
        }
    }

    void write(const Passage& passage, double left, double heading_size = 17) {
        using enum Passage::Style;
        const bool is_code = passage.style == code;
        const bool is_bold = passage.style == heading;
        const double size = is_bold ? heading_size : is_code ? 11 : 15;
        const double inset = passage.style == formula ? 10 : 0;
        const double width = page_.x - booklet_margin - left;
        const Typeface& face = is_code ? code_typeface() : typeface(is_bold);
        for (std::vector<Run>& runs : wrapped_runs(passage.text, face, (width - 2 * inset) / size)) {
            make_room(line_pitch * size);
            Elements& words = pages_.back().front().elements;
            if (passage.style == formula) {
                words.emplace_back(
                    Box{{left, y_ - 3}, {left + width, y_ + line_pitch * size + 3}, theme(true).panel});
            }
            words.emplace_back(Text{.at = {left + inset, y_ + size},
                                    .runs = std::move(runs),
                                    .size = size,
                                    .bold = is_bold,
                                    .is_code = is_code});
            y_ += line_pitch * size + (passage.style == formula ? 3 : 0);
        }
        y_ += is_code ? 0 : passage.style == formula ? 3 : 7;
    }

    void place(Picture picture, glm::dvec2 corner, double scale) {
        if (picture.make_first_image) {
            picture.images.front() = picture.make_first_image();
        }
        for (Pane& pane : picture.panes) {
            for (Element& element : pane.elements) {
                if (auto* sprite = std::get_if<Sprite>(&element)) {
                    sprite->image += result_.images.size();
                }
            }
            pages_.back().push_back(
                {std::move(pane.elements), pane.shown, corner + pane.at * scale, pane.scale * scale});
        }
        std::ranges::move(picture.images, std::back_inserter(result_.images));
        std::ranges::move(picture.notes, std::back_inserter(result_.notes));
    }

    void add(Section section, bool is_compact) {
        if (section.picture.panes.empty()) {
            write({section.heading, Passage::Style::heading}, booklet_margin);
            std::ranges::for_each(section.passages,
                                  [&](const Passage& passage) { write(passage, booklet_margin); });
            return;
        }
        const bool has_code = std::ranges::count(section.passages, Passage::Style::code, &Passage::style) > 0;
        const glm::dvec2 room = picture_room(paper_, is_compact, has_code);
        const glm::dvec2 fit = room / section.picture.size;
        const double scale = std::min({fit.x, fit.y, 1.0});
        const glm::dvec2 size = section.picture.size * scale;
        const Passage heading{section.heading, Passage::Style::heading};
        is_compact ? make_room(size.y) : write(heading, booklet_margin);
        const std::pair bottom{pages_.size(), y_ + size.y};
        place(std::move(section.picture), {booklet_margin + (room.x - size.x) / 2, y_}, scale);
        const double left = booklet_margin + (is_compact ? room.x + section_gap : 0);
        if (is_compact) {
            write(heading, left);
        } else {
            y_ = bottom.second + section_gap;
        }
        for (const Passage& passage : section.passages) {
            write(passage, left);
        }
        y_ = std::max(bottom, {pages_.size(), y_}).second;
    }

    Paper paper_;
    glm::dvec2 page_;
    std::vector<std::vector<Pane>> pages_; ///< The first pane of each has its words.
    double y_ = 0;
    Picture result_;
};

} // namespace

glm::dvec2 picture_room(Paper paper, bool is_compact, bool has_code) {
    const glm::dvec2 inside = paper_size(paper) - 2 * booklet_margin;
    return inside * (is_compact ? glm::dvec2(0.58, 0.42) : glm::dvec2(1, has_code ? 0.4 : 0.62));
}

Picture bind_booklet(std::vector<Chapter> chapters, Paper paper, bool as_sheets) {
    const std::string title = printable(chapters.front().title);
    Binder binder(paper);
    for (Chapter& chapter : chapters) {
        binder.add(std::move(chapter));
    }
    Picture picture = std::move(binder).finish(as_sheets);
    picture.title = title;
    return picture;
}

} // namespace hexscope::app::figure
