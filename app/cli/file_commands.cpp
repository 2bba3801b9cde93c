#include "cli/cell_io.hpp"
#include "cli/command_line.hpp"
#include "figure/raster.hpp"

#include <hexscope/io/csv.hpp>
#include <hexscope/io/json_writer.hpp>
#include <hexscope/io/map_format.hpp>
#include <hexscope/io/save_map.hpp>
#include <hexscope/io/text_decoder.hpp>
#include <hexscope/map/visit.hpp>

#include <fmt/format.h>

#include <unordered_set>

namespace hexscope::app {
namespace {

/// Trimmed, and with the empty ones, so that they can be counted.
std::vector<std::string_view> trimmed_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    for (std::size_t start = 0; start < text.size(); ++start) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        lines.push_back(trim(text.substr(start, end - start)));
        start = end;
    }
    return lines;
}

/// A table has more than its map keeps: comments, skipped rows, frames and the spelling of its numbers. So
/// each of its lines must be written again, though in any order.
std::vector<std::string> lost_of_table(const MapSource& source, const io::OpenedMap& map,
                                       const io::FileContent& file) {
    const Result<std::string> bytes = io::read_bytes(file.path);
    io::TextDecoder decoder(source.reading.encoding);
    const Result<std::string> old = bytes ? io::to_utf8(*bytes, decoder) : bytes;
    if (!old) {
        return {old.error().message()};
    }
    if (!decoder.guess().empty()) {
        return {fmt::format("Its letters were taken for {}, and would become UTF-8.", decoder.guess())};
    }
    const std::vector<std::string_view> written = trimmed_lines(file.bytes);
    std::unordered_multiset<std::string_view> unmatched(written.begin(), written.end());
    Coord number = 0;
    for (const std::string_view line : trimmed_lines(*old)) {
        ++number;
        if (!line.empty() && !unmatched.extract(line)) {
            return {fmt::format("It would be written in another way, which does not keep line {}: {}", number,
                                quote(line))};
        }
    }
    return map.left_out;
}

/// Refuses to write over the file that `map` came from, under any of its names, if something of it would be
/// lost; and over a scene that holds someone's work.
Status check_target_survives(const MapSource& source, const io::OpenedMap& map,
                             const io::PreparedSave& save) {
    const std::filesystem::path& target = save.file.path;
    std::error_code ignored;
    if (source.join && std::filesystem::equivalent(*source.join, target, ignored)) {
        return Error{"it is the table that is joined; choose another name, or give --force",
                     io::path_text(target)};
    }
    if (const auto scene = std::ranges::find(save.losses, io::Loss::Of::other_file, &io::Loss::what);
        scene != save.losses.end()) {
        return Error{"writing over it would lose something; choose another name, or give --force\n  " +
                         scene->text,
                     io::path_text(target)};
    }
    if (!source.file ||
        !std::filesystem::equivalent(*source.file == "-" ? "/dev/stdin" : *source.file, target, ignored)) {
        return Success{};
    }
    const bool is_table = map.format.empty();
    std::vector<std::string> lost =
        is_table ? lost_of_table(source, map, save.file) : io::lost_by_rewriting(map, io::extension(target));
    if (!is_table) {
        std::ranges::transform(save.losses, std::back_inserter(lost), &io::Loss::text);
    }
    if (lost.empty()) {
        return Success{};
    }
    const std::string refusal =
        "it is the input, and writing over it would lose something; choose another name, or give --force\n  ";
    return Error{refusal + join(lost, "\n  ", std::identity{}), io::path_text(target)};
}

struct MapInput {
    io::OpenedMap map;
    const Convention* convention; ///< `--coords`, or the file's own.
    MapSource source;
};

Result<MapInput> read_map_input(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(source, read_source(arguments));
    if (!source.file && !source.shape) {
        return Error{"name a map file, or a solid with --shape"};
    }
    HEXSCOPE_TRY(map, load(source, console));
    HEXSCOPE_TRY(convention, read_map_convention(arguments, map.document));
    return MapInput{std::move(map), convention, source};
}

struct Totals {
    Coord values = 0;
    Coordinates low; ///< Empty if there are no values.
    Coordinates high;
};

Totals total_up(const Document& document, const Convention& convention) {
    Totals totals;
    for (const Channel& channel : document.channels) {
        channel.values.for_each([&](Site site, Value) {
            const Coordinates at = convention.write(site);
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
            out.member("cell", input.convention->write(marker.site));
        });
    };
    out.object([&] {
        out.member("coords", input.convention->name);
        out.member("orientation", top_name(document.orientation()));
        out.member("lattice", document.stacking.name());
        totals.values > 0 ? out.key("bounds").object(write_bounds) : out.member("bounds", nullptr);
        out.member("cells", totals.values);
        out.key("channels").list(document.channels, write_channel);
        out.key("markers").list(document.markers, write_marker);
        if (!document.links.empty()) {
            out.key("links").object([&] {
                for (const LinkSet& links : document.links) {
                    out.member(links.kind.name, links.count());
                }
            });
        }
        out.member("warnings", input.map.warnings);
    });
    return out.finish();
}

std::string info_text(const MapInput& input, const Totals& totals) {
    const Document& document = input.map.document;
    std::string bounds;
    for (std::size_t axis = 0; axis < totals.low.size(); ++axis) {
        bounds += fmt::format("{}{} {} to {}", axis > 0 ? ", " : "", input.convention->axes[axis],
                              totals.low[axis], totals.high[axis]);
    }
    std::string text =
        fmt::format("convention: {} ({} top)\n", input.convention->name, top_name(document.orientation()));
    if (input.convention->has_layer()) {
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
        text += fmt::format("{:<11} {} at {}\n", std::string(name(marker.kind)) + ':', quote(marker.text),
                            format_cell(marker.site, *input.convention));
    }
    for (const LinkSet& links : document.links) {
        text += fmt::format("links:      {}: {}, {} edges\n", quote(links.kind.name), links.count(),
                            name(links.kind.runs));
    }
    return text;
}

Status run_info(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(input, read_map_input(arguments, console));
    const auto describe = arguments.has("--json") ? info_json : info_text;
    console.out << describe(input, total_up(input.map.document, *input.convention));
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
    console.out << "channel," << io::csv_cell_heading(*input.convention) << ",value\n";
    for (const Channel& channel : channels) {
        const std::string name = io::csv_field(channel.name);
        for_each_in_reading_order(channel.values, *document.convention, [&](Site site, Value value) {
            console.out << name << ',' << io::csv_cell(site, *input.convention) << ','
                        << io::csv_value(channel, value) << '\n';
        });
    }
    return Success{};
}

Result<io::ModelOptions> read_model_options(const Arguments& arguments) {
    for (const char* option : {"--origin", "--materials"}) {
        if (arguments.has(option) && io::extension(arguments.text("--output")) != ".glb") {
            return Error{"this is only for a .glb", option};
        }
    }
    HEXSCOPE_TRY(on_base, arguments.chosen<bool>("--origin", {{false, "map"}, {true, "base"}}));
    io::ModelOptions model{{}, on_base.value_or(false), arguments.has("--materials")};
    if (arguments.has("--scale")) {
        model.scale = parse_real(arguments.text("--scale")).value_or(0);
    }
    return model;
}

Status run_export(const CommandLine& command_line, const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(model, read_model_options(arguments));
    if (wants_figure(command_line, arguments)) {
        return export_figure(command_line, arguments, console);
    }
    HEXSCOPE_CHECK(located(model.check(), "--scale"));
    HEXSCOPE_TRY(input, read_map_input(arguments, console));
    const Document& document = input.map.document;
    HEXSCOPE_TRY(coloring,
                 read_coloring(arguments, document,
                               arguments.has("--shape") ? Coloring{Coloring::By::letter} : Coloring{}));
    HEXSCOPE_TRY(width, arguments.whole("--width", 1, io::max_picture_width, io::SaveOptions{}.width));
    const std::string out = arguments.text("--output");
    const io::SaveOptions options{arguments.has("--coords") || arguments.has("--labels") ? input.convention
                                                                                         : nullptr,
                                  static_cast<int>(width),
                                  coloring,
                                  {},
                                  &figure::artist,
                                  model};
    const Result<io::PreparedSave> prepared = io::prepare_save(document, out, options);
    if (!prepared) {
        return Error{prepared.error().message() +
                     (io::format_for(out) != nullptr ? "" : ", or for a figure in .svg or .pdf")};
    }
    if (!arguments.has("--force")) {
        HEXSCOPE_CHECK(check_target_survives(input.source, input.map, *prepared));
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

} // namespace

void add_file_subcommands(CommandLine& command_line) {
    const Option coords{"--coords", "NAME", "How cells are written (default: the file's own convention)"};
    const std::vector<Option> export_options{
        {"-o,--output", "OUT",
         "The file to write: " + join(io::save_extensions, " ", std::identity{}) + " .svg .pdf", true},
        {"--width", "PIXELS", "Of a .png (default: 1600, or for a figure 192 to the inch)"},
        {"--origin", "WHERE", "Of a .glb: map (default), or base, the centre of the model's base"},
        {"--materials", "", "Give a .glb a material for each terrain, in place of vertex colours"},
        {"--force", "", "Write over FILE, or a Godot scene, although something of it would be lost"},
        coords,
        labels_option(),
        color_option()};
    command_line.add({
        {"info", "Describe a map: convention, bounds, channels and counts", "FILE",
         joined({json_option(), coords, labels_option()}, source_options()), "map.tmx --json", run_info},
        {"cells", "List a map's values as CSV", "FILE",
         joined({{"--channel", "NAME", "Only this channel"}, coords, labels_option()}, source_options()),
         "map.tmx --coords axial", run_cells},
        {"export", "Write a map or a shape as a map, a table, a figure or a 3D model", "FILE",
         joined(export_options, source_options()), "map.tmx --coords godot-h-stacked -o level.json",
         std::bind_front(run_export, std::cref(command_line)), true},
    });
}

} // namespace hexscope::app
