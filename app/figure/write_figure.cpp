#include "figure/write_figure.hpp"

#include "drawing/art/map_art.hpp"
#include "drawing/typeface.hpp"
#include "figure/page.hpp"
#include "figure/raster.hpp"
#include "figure/sheets.hpp"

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
    if (setup.pages && (!setup.shows_plane() || (extension != ".pdf" && !setup.is_preview))) {
        return Error{"only a PDF of a flat view can be spread over pages"};
    }
    if (std::max(setup.title.size(), setup.caption.size()) > most_text_bytes) {
        return Error{fmt::format("a title or a caption may have {}", count_of(most_text_bytes, "byte"))};
    }
    return Success{};
}

/// What to take from a cell's column and row, so that the first is 0101. A map in offset coordinates that are
/// all from 0 up keeps its own.
Hex first_number(const Workspace& state) {
    const Stagger stagger = state.document().convention->rectangle_stagger(state.display().orientation);
    Hex least{max_coordinate * 4, max_coordinate * 4};
    for (const Site site : state.views().hull()) {
        const auto [x, y] = to_offset(site.cell(), stagger);
        least = {std::min(least.q, x), std::min(least.r, y)};
    }
    const bool has_own = state.document().convention->is_plain_offset() && least.q >= 0 && least.r >= 0;
    return has_own ? Hex{} : least - Hex{1, 1};
}

Display poster_display(const Workspace& state, const FigureSetup& setup, Display display) {
    display.as_poster = true;
    display.side_by_side = display.axes = false;
    display.labels = setup.poster_labels != PosterLabels::none && !setup.blank;
    display.numbered_from =
        setup.poster_labels == PosterLabels::numbers ? std::optional(first_number(state)) : std::nullopt;
    return display;
}

/// Sheets are cut from one picture at its true size.
FigureSetup as_one_picture(FigureSetup setup) {
    if (setup.pages) {
        setup.paper = Paper::none;
        setup.cell_mm = setup.cell_mm.value_or(usual_pages_cell_mm);
    }
    return setup;
}

bool suits_poster(const Workspace& state) {
    const bool shows_no_tool =
        state.mode()->edits_map || state.display().panel == state.catalog().panels.front();
    return shows_no_tool && state.views().is_flat() && state.display().show_plane &&
           !state.guidance().is_active && is_illustrated(state.document());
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
        picture.notes.push_back(fmt::format("no font on this computer has some of its characters, such as "
                                            "{}; SVG leaves those to the viewer's fonts",
                                            quote(missing)));
    }
    // Twice the size on screen is 192 dots to the inch.
    const double scale = std::min(2.0, 8000 / std::max(picture.size.x, picture.size.y));
    const double preview_scale = setup.width.value_or(1) / std::max(picture.size.x, picture.size.y);
    const int width =
        setup.width && !setup.is_preview
            ? *setup.width
            : static_cast<int>(std::ceil((setup.is_preview ? preview_scale : scale) * picture.size.x));
    return extension == ".pdf" ? to_pdf(picture) : to_png(picture, width);
}

} // namespace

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
    state.apply(setup.is_poster() ? poster_display(state, setup, on_paper) : on_paper);

    // No action may come between these, since any might take in a new map and outdate the copy.
    Views views = state.views();
    Result<Picture> picture = draw(state, setup);
    state.views() = std::move(views);

    state.apply(on_screen);
    return picture;
}

FigureEncoder draw_picture(Workspace& state, const FigureSetup& setup, const std::filesystem::path& path,
                           const PictureMaker& draw) {
    const Status checked = check_setup(setup, io::extension(path));
    Result<Picture> drawn = checked ? draw_for_print(state, as_one_picture(setup), draw) : checked.error();
    return encoder_of(drawn ? put_on_page(std::move(*drawn), setup) : std::move(drawn), setup, path);
}

FigureEncoder encoder_of(Result<Picture> drawn, const FigureSetup& setup, const std::filesystem::path& path) {
    const std::string extension = io::extension(path);
    if (const Status checked = drawn ? check_setup(setup, extension) : drawn.error(); !checked) {
        return [error = checked.error().at(path.string())](std::vector<std::string>&) { return error; };
    }
    return [=, picture = std::make_shared<Picture>(std::move(*drawn))](
               std::vector<std::string>& notes) -> Result<std::string> {
        if (setup.pages) {
            if (const Status spread =
                    spread_over_sheets(*picture, setup.paper == Paper::none ? Paper::a4 : setup.paper);
                !spread) {
                return spread.error().at(path.string());
            }
            setup.is_preview ? outline_sheets(*picture) : void();
        }
        if (picture->make_first_image) {
            picture->images.front() = picture->make_first_image();
        }
        if (setup.greyscale) {
            make_grey(*picture, setup.is_poster());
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
        picture_subject<plane_picture>("2d", "2D view", [](const Workspace&) { return true; }),
        picture_subject<lattice_picture>("3d", "3D view",
                                         [](const Workspace& state) { return !state.display().show_plane; }),
        picture_subject<poster_picture>(poster_subject, "Poster", suits_poster)};
    catalog.artist = &artist;
}

} // namespace hexscope::app::figure
