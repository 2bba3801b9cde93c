#include "cli/cell_io.hpp"
#include "cli/figure_options.hpp"
#include "cli/map_source.hpp"
#include "cli/own_input.hpp"

#include <hexscope/io/csv.hpp>
#include <hexscope/io/file.hpp>
#include <hexscope/io/json_writer.hpp>
#include <hexscope/io/map_format.hpp>
#include <hexscope/map/visit.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <ostream>

namespace hexscope::cli {
namespace {

struct MapInput {
    io::OpenedMap map;
    const Convention* form; ///< `--coords`, or the file's own.
    MapSource source;
};

Result<MapInput> read_map_input(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(source, read_source(arguments));
    if (!source.file && !source.shape) {
        return Error{"name a map file, or a solid with --shape"};
    }
    HEXSCOPE_TRY(map, load(source, console));
    HEXSCOPE_TRY(form, read_map_convention(arguments, map.document));
    return MapInput{std::move(map), form, source};
}

struct Totals {
    Coord values = 0;
    Coordinates low; ///< Empty if there are no values.
    Coordinates high;
};

Totals total_up(const Document& document, const Convention& form) {
    Totals totals;
    for (const Channel& channel : document.channels) {
        channel.values.for_each([&](Site site, Value) {
            const Coordinates at = form.write(site);
            if (totals.values++ == 0) {
                totals.low = totals.high = at;
            }
            for (std::size_t axis = 0; axis < at.size(); ++axis) {
                totals.low[axis] = std::min(totals.low[axis], at[axis]);
                totals.high[axis] = std::max(totals.high[axis], at[axis]);
            }
        });
    }
    return totals;
}

std::string info_json(const MapInput& input, const Totals& totals) {
    const Document& document = input.map.document;
    io::json::Writer out;
    const auto write_bounds = [&] {
        out.member("min", totals.low);
        out.member("max", totals.high);
    };
    const auto write_channel = [&](const Channel& channel) {
        out.object([&] {
            out.member("name", channel.name);
            out.member("kind", name(channel.kind));
            out.member("group", channel.group);
            out.member("visible", channel.visible);
            out.member("cells", channel.values.size());
        });
    };
    const auto write_marker = [&](const Marker& marker) {
        out.object([&] {
            out.member("kind", name(marker.kind));
            out.member("text", marker.text);
            out.member("cell", input.form->write(marker.site));
        });
    };
    out.object([&] {
        out.member("coords", input.form->name);
        out.member("orientation", top_name(document.orientation()));
        out.member("lattice", document.stacking.name());
        totals.values > 0 ? out.key("bounds").object(write_bounds) : out.member("bounds", nullptr);
        out.member("cells", totals.values);
        out.key("channels").list(document.channels, write_channel);
        out.key("markers").list(document.markers, write_marker);
        out.member("warnings", input.map.warnings);
    });
    return out.finish();
}

std::string info_text(const MapInput& input, const Totals& totals) {
    const Document& document = input.map.document;
    std::string bounds;
    for (std::size_t axis = 0; axis < totals.low.size(); ++axis) {
        bounds += fmt::format("{}{} {} to {}", axis > 0 ? ", " : "", input.form->axes[axis], totals.low[axis],
                              totals.high[axis]);
    }
    std::string text =
        fmt::format("convention: {} ({} top)\n", input.form->name, top_name(document.orientation()));
    if (input.form->has_layer()) {
        text += fmt::format("stacking:   {}\n", document.stacking.name());
    }
    text += fmt::format("bounds:     {}\ncells:      {} in {}\n", bounds.empty() ? "none" : bounds,
                        totals.values, count_of(std::ssize(document.channels), "channel"));
    for (const Channel& channel : document.channels) {
        text += fmt::format("  {}: {}{}{}\n", quote(channel.name), channel.values.size(),
                            channel.group.empty() ? "" : ", in group " + quote(channel.group),
                            channel.visible ? "" : ", hidden");
    }
    for (const Marker& marker : document.markers) {
        text += fmt::format("{:<11} {} at {}\n",
                            marker.kind == Marker::Kind::start ? "start:" : "note:", quote(marker.text),
                            format_cell(marker.site, *input.form));
    }
    return text;
}

Status run_info(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(input, read_map_input(arguments, console));
    const auto describe = arguments.has("--json") ? info_json : info_text;
    console.out << describe(input, total_up(input.map.document, *input.form));
    return Success{};
}

Status run_cells(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(input, read_map_input(arguments, console));
    const Document& document = input.map.document;
    std::span<const Channel> channels = document.channels;
    if (arguments.has("--channel")) {
        HEXSCOPE_TRY(only, document.find_channel(arguments.text("--channel")));
        channels = {only, 1};
    }
    console.out << "channel," << join(input.form->axes, ",", std::identity{}) << ",value\n";
    const Convention& order =
        document.convention->name == "wesnoth" ? convention("even-q") : *document.convention;
    for (const Channel& channel : channels) {
        const std::string name = io::csv_field(channel.name);
        for_each_in_reading_order(channel.values, order, [&](Site site, Value value) {
            console.out << name << ',' << format_cell(site, *input.form) << ','
                        << io::csv_value(channel, value) << '\n';
        });
    }
    return Success{};
}

Status run_export(const Arguments& arguments, Console console) {
    if (wants_figure(arguments)) {
        return export_figure(arguments, console);
    }
    HEXSCOPE_TRY(input, read_map_input(arguments, console));
    const Document& document = input.map.document;
    HEXSCOPE_TRY(
        coloring,
        find_coloring(arguments.text("--color", arguments.has("--shape") ? "letter" : "channels"), document));
    HEXSCOPE_TRY(width, arguments.whole("--width", 1, io::max_picture_width, io::SaveOptions{}.width));
    const std::string out = arguments.text("--output");
    const Result<io::PreparedSave> prepared = io::prepare_save(
        document, out, {arguments.has("--coords") ? input.form : nullptr, static_cast<int>(width), coloring});
    if (!prepared) {
        return Error{prepared.error().message() +
                     (io::format_for(out) != nullptr ? "" : ", or for a figure in .svg or .pdf")};
    }
    if (!arguments.has("--force")) {
        HEXSCOPE_CHECK(check_input_survives(input.source, input.map, *prepared));
    }
    HEXSCOPE_CHECK(prepared->write());
    for (const std::string& part : input.map.left_out) {
        // The others have been warnings.
        if (std::ranges::none_of(input.map.warnings,
                                 [&](const std::string& warning) { return warning.ends_with(part); })) {
            console.note(part);
        }
    }
    for (const std::string& remark : prepared->remarks()) {
        console.note(remark);
    }
    return Success{};
}

std::vector<Option> with_source(std::vector<Option> options) {
    return joined(std::move(options), source_options());
}

} // namespace

std::vector<Command> file_commands() {
    const Option coords{"--coords", "NAME", "How cells are written (default: the file's own convention)"};
    const std::vector<Option> export_options{
        {"-o,--output", "OUT",
         "The file to write: " + join(io::save_extensions, " ", std::identity{}) + " .svg .pdf", true},
        {"--width", "PIXELS", "Of a .png (default: 1600, or for a figure 192 to the inch)"},
        {"--force", "", "Write over FILE although something of it would be lost"},
        coords,
        color_option()};
    return {
        {"info", "Describe a map: convention, bounds, channels and counts", "FILE",
         with_source({json_option(), coords}), "map.tmx --json", run_info},
        {"cells", "List a map's values as CSV", "FILE",
         with_source({{"--channel", "NAME", "Only this channel"}, coords}), "map.tmx --coords axial",
         run_cells},
        {"export", "Write a map or a shape as a map, a table, a figure or a 3D model", "FILE",
         with_source(joined(export_options, figure_options())),
         "map.tmx --coords godot-h-stacked -o level.json", run_export},
    };
}

} // namespace hexscope::cli
