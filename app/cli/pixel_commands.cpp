#include "cli/cell_io.hpp"

#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::cli {
namespace {

Result<PixelLayout> read_pixel_layout(const Arguments& arguments, const Convention& form) {
    const Result<double> size = parse_real(arguments.text("--size"));
    if (!size || *size < 1e-100 || *size > 1e100) {
        return Error{size ? "the size must be positive, from 1e-100 to 1e100" : size.error().cause, "--size"};
    }
    const Result<Point> origin = parse_point(arguments.text("--origin", "0,0"));
    if (!origin) {
        return origin.error().at("--origin");
    }
    HEXSCOPE_TRY(top, read_orientation(arguments));
    return PixelLayout{top.value_or(form.orientation()), *size, *origin, arguments.has("--y-up")};
}

Status run_pick(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(form, read_plane_convention(arguments));
    HEXSCOPE_TRY(layout, read_pixel_layout(arguments, *form));
    return answer_each(arguments, console, {"x", "y"}, [&](std::string_view text) -> Result<std::string> {
        HEXSCOPE_TRY(point, parse_point(text));
        const std::optional<Hex> cell = pick(point, layout);
        if (!cell) {
            return out_of_range_error().at("point " + quote(trim(text)));
        }
        return format_cell(in_layer(*cell, 0), *form);
    });
}

Status run_center(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(form, read_plane_convention(arguments));
    HEXSCOPE_TRY(layout, read_pixel_layout(arguments, *form));
    return answer_each(arguments, console, form->axes, [&](std::string_view text) -> Result<std::string> {
        HEXSCOPE_TRY(site, parse_cell(text, *form));
        const Point point = center(site.cell(), layout);
        return fmt::format("{},{}", point.x + 0.0, point.y + 0.0); // Adding zero turns -0 into 0.
    });
}

} // namespace

std::vector<Command> pixel_commands() {
    const std::vector<Option> options{
        {"--size", "S", "Pixels from a cell's centre to a corner", true},
        {"--origin", "X,Y", "The pixel at the centre of axial 0,0 (default: 0,0)"},
        {"--y-up", "", "Pixel y grows upward"},
        {"--orientation", "TOP", "pointy or flat (default: the convention's own)"},
        coords_option()};
    return {
        {"pick", "Find the cell under each pixel", "X,Y...", options, "--coords odd-q --size 24 412.5,96",
         run_pick},
        {"center", "Find the pixel at each cell's centre", "CELL...", options,
         "--coords odd-q --size 24 11,2", run_center},
    };
}

} // namespace hexscope::cli
