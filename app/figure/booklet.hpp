#pragma once

#include "figure/picture.hpp"
#include "workspace/files/figure_setup.hpp"

// Several pictures, each with its words, on as many pages as they need.

namespace hexscope::app::figure {

struct Passage {
    enum class Style { heading, body, formula, code };

    RichText text;
    Style style = Style::body;
};

struct Section {
    std::string heading;
    Picture picture; ///< May be empty.
    std::vector<Passage> passages{};
};

/// It begins a new page.
struct Chapter {
    std::string title;
    std::string subtitle{};
    std::vector<Section> sections{};
    bool is_compact = false; ///< Pictures stand beside their words. Otherwise each section has a page.
};

/// The most room that a section's picture gets, in pixels.
glm::dvec2 picture_room(Paper paper, bool is_compact, bool has_code);

/// With `as_sheets` it has a sheet for each page, for a PDF; otherwise the pages lie side by side.
/// Requires some paper.
Picture bind_booklet(std::vector<Chapter> chapters, Paper paper, bool as_sheets);

} // namespace hexscope::app::figure
