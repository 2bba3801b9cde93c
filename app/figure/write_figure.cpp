#include "figure/write_figure.hpp"

#include "figure/page.hpp"
#include "figure/typeface.hpp"

#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::app::figure {
namespace {

constexpr std::size_t most_text_bytes = 10'000;

Status check_setup(const FigureSetup& setup, const std::string& extension) {
    if (std::ranges::count(figure_extensions, extension) == 0) {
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

Result<Picture> draw_for_print(Workspace& state, const FigureSetup& setup, const PictureMaker& draw) {
    state.finish_jobs();
    const Display on_screen = state.display();
    Display on_paper = on_screen;
    on_paper.light_theme = true;
    on_paper.blank = setup.blank;
    on_paper.labels = on_screen.labels && !setup.blank;
    // A 3D view has the legend only when it is alone.
    on_paper.show_plane = setup.shows_plane();
    state.apply(PointAway{});
    state.apply(on_paper);

    // No action may come between these, since any might take in a new map and outdate the copy.
    Views views = state.views();
    Result<Picture> picture = draw(state, setup);
    state.views() = std::move(views);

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

Result<std::string> encode(Picture& picture, const FigureSetup& setup, const std::string& extension) {
    if (extension == ".svg") {
        return to_svg(picture);
    }
    if (const std::string missing = missing_character(picture); !missing.empty()) {
        picture.notes.push_back(
            fmt::format("the font lacks some characters, such as {}; SVG leaves those to the viewer's fonts",
                        quote(missing)));
    }
    // Twice the size on screen is 192 dots to the inch.
    const double scale = std::min(2.0, 8000 / std::max(picture.size.x, picture.size.y));
    const int width = setup.width.value_or(static_cast<int>(std::ceil(scale * picture.size.x)));
    return extension == ".pdf" ? to_pdf(picture) : to_png(picture, width);
}

template <auto Draw>
FigureEncoder draw_view(Workspace& state, const FigureSetup& setup, const std::filesystem::path& path) {
    return draw_picture(state, setup, path, Draw);
}

} // namespace

FigureEncoder draw_picture(Workspace& state, const FigureSetup& setup, const std::filesystem::path& path,
                           const PictureMaker& draw) {
    const std::string extension = io::extension(path);
    const Status checked_setup = check_setup(setup, extension);
    Result<Picture> drawn = checked_setup ? draw_for_print(state, setup, draw) : checked_setup.error();
    if (!drawn) {
        return [error = drawn.error().at(path.string())](std::vector<std::string>&) { return error; };
    }
    return [=, picture = std::make_shared<Picture>(put_on_page(std::move(*drawn), setup))](
               std::vector<std::string>& notes) -> Result<std::string> {
        if (picture->make_first_image) {
            picture->images.front() = picture->make_first_image();
        }
        if (setup.greyscale) {
            make_grey(*picture);
        }
        Result<std::string> bytes = encode(*picture, setup, extension);
        std::ranges::unique_copy(picture->notes, std::back_inserter(notes));
        return bytes ? std::move(bytes) : bytes.error().at(path.string());
    };
}

Result<std::vector<std::string>> write_figure(Workspace& state, const FigureSetup& setup,
                                              const std::filesystem::path& path) {
    std::vector<std::string> notes;
    HEXSCOPE_TRY(bytes, draw_figure(state, setup, path)(notes));
    HEXSCOPE_CHECK(io::write_bytes(path, bytes));
    return notes;
}

void size_views(Workspace& state) {
    for (const View view : {View::plane, View::lattice}) {
        state.apply(ResizeView{view, glm::dvec2(view_side)});
    }
}

void add_view_subjects(Catalog& catalog) {
    catalog.figure_subjects = {
        {"2d", "2D view", draw_view<plane_picture>, [](const Workspace&) { return true; }},
        {"3d", "3D view", draw_view<lattice_picture>,
         [](const Workspace& state) { return !state.display().show_plane; }}};
}

} // namespace hexscope::app::figure
