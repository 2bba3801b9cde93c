#include "figure/write_figure.hpp"

#include "figure/formats.hpp"
#include "figure/page.hpp"
#include "figure/staging.hpp"
#include "figure/subjects.hpp"
#include "figure/typeface.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::figure {
namespace {

using workspace::FigureSetup;
using workspace::FigureSubject;

constexpr std::size_t most_text_bytes = 10'000;

Status check_setup(const FigureSetup& setup, const std::string& ending) {
    if (std::count(workspace::figure_endings.begin(), workspace::figure_endings.end(), ending) == 0) {
        return Error{"a figure's name must end in .pdf, .svg or .png"};
    }
    if (setup.cell_mm && !(least_cell_mm <= *setup.cell_mm && *setup.cell_mm <= most_cell_mm)) {
        return Error{fmt::format("the cell size must be from {} to {} mm", least_cell_mm, most_cell_mm)};
    }
    if (std::max(setup.title.size(), setup.caption.size()) > most_text_bytes) {
        return Error{fmt::format("a title or a caption may have {}", count_of(most_text_bytes, "byte"))};
    }
    return Success{};
}

Result<Picture> draw_subject(workspace::Workspace& state, FigureSetup setup) {
    switch (setup.subject) {
    case FigureSubject::lattice: return lattice_picture(state, setup);
    case FigureSubject::storage: return storage_picture(state, setup);
    case FigureSubject::plane: break;
    }
    // Bare hex paper has no size of its own.
    if (setup.cell_mm && setup.paper == workspace::Paper::none && state.views().hull().empty()) {
        setup.paper = workspace::Paper::a4;
    }
    return plane_picture(state, setup);
}

Result<Picture> draw_for_print(workspace::Workspace& state, const FigureSetup& setup) {
    state.finish_jobs();
    const workspace::Display on_screen = state.display();
    workspace::Display on_paper = on_screen;
    on_paper.light_theme = true;
    on_paper.blank = setup.blank;
    on_paper.labels = on_screen.labels && !setup.blank;
    // A 3D view has the legend only when it is alone.
    on_paper.show_plane = setup.subject == FigureSubject::plane;
    state.apply(workspace::PointAway{});
    state.apply(on_paper);

    // No action may come between these, since any might take in a new map and outdate the copy.
    workspace::Views views = state.views();
    Result<Picture> picture = draw_subject(state, setup);
    state.set_views(std::move(views));

    state.apply(on_screen);
    return picture;
}

/// A character that the font lacks, or nothing.
std::string missing_character(const Picture& picture) {
    for (const Pane& pane : picture.panes) {
        for (const Element& element : pane.elements) {
            const auto* text = std::get_if<Text>(&element);
            for (std::size_t i = 0; text != nullptr && i < text->runs.size(); ++i) {
                if (const auto missing = typeface(text->bold).first_missing(text->runs[i].text);
                    !missing.empty()) {
                    return std::string(missing);
                }
            }
        }
    }
    return {};
}

Result<std::string> encode(Picture& picture, const FigureSetup& setup, const std::string& ending) {
    if (ending == ".svg") {
        return to_svg(picture);
    }
    if (const std::string missing = missing_character(picture); !missing.empty()) {
        picture.notes.push_back(
            fmt::format("the font lacks some characters, such as {}; SVG leaves those to the viewer's fonts",
                        quote(missing)));
    }
    // Twice the size on screen is 192 dots to the inch.
    const double usual_width =
        std::min(2.0, 8000 / std::max(picture.size.x, picture.size.y)) * picture.size.x;
    return ending == ".pdf" ? to_pdf(picture)
                            : to_png(picture, setup.width.value_or(static_cast<int>(std::ceil(usual_width))));
}

Encoder failing(const Error& error) {
    return [error](std::vector<std::string>&) { return error; };
}

} // namespace

Encoder draw_figure(workspace::Workspace& state, const FigureSetup& setup,
                    const std::filesystem::path& path) {
    const std::string ending = io::extension(path);
    const Status checked_setup = check_setup(setup, ending);
    Result<Picture> drawn = checked_setup ? draw_for_print(state, setup) : checked_setup.error();
    if (!drawn) {
        return failing(drawn.error().at(path.string()));
    }
    return [=, picture = std::make_shared<Picture>(put_on_page(std::move(*drawn), setup))](
               std::vector<std::string>& notes) -> Result<std::string> {
        for (const auto& [index, make] : picture->image_makers) {
            picture->images[index] = make();
        }
        if (setup.greyscale) {
            make_grey(*picture);
        }
        Result<std::string> bytes = encode(*picture, setup, ending);
        std::ranges::unique_copy(picture->notes, std::back_inserter(notes));
        return bytes ? std::move(bytes) : bytes.error().at(path.string());
    };
}

Encoder draw_handout(const workspace::Lesson& lesson, FigureSetup setup, const std::filesystem::path& path) {
    workspace::Workspace state(workspace::Volume::max_side);
    const Result<FigureText> text = stage_step(state, lesson, lesson.figure, setup.blank);
    if (!text) {
        return failing(text.error());
    }
    setup.subject = usual_subject(state.display());
    setup.title = setup.title.empty() ? text->title : setup.title;
    setup.caption = text->caption;
    return draw_figure(state, setup, path);
}

Result<std::vector<std::string>> write_figure(workspace::Workspace& state, const FigureSetup& setup,
                                              const std::filesystem::path& path) {
    std::vector<std::string> notes;
    HEXSCOPE_TRY(bytes, draw_figure(state, setup, path)(notes));
    HEXSCOPE_CHECK(io::write_bytes(path, bytes));
    return notes;
}

} // namespace hexscope::figure
