#include "cli/cell_io.hpp"

#include "workspace/settings.hpp"

#include <hexscope/io/text_decoder.hpp>

#include <fmt/format.h>
#include <iterator>
#include <sstream>

namespace hexscope::app {
namespace {

constexpr std::size_t longest_line = 4096;

/// Reads up to LF, CRLF or CR, but not far past `longest_line`. False at the end of the input.
bool next_line(std::streambuf& input, std::string& line, bool& after_return) {
    line.clear();
    for (int c = input.sbumpc(); c != std::streambuf::traits_type::eof(); c = input.sbumpc()) {
        const bool ends_crlf = c == '\n' && after_return;
        after_return = c == '\r';
        if (ends_crlf) {
            continue;
        }
        if (c == '\n' || c == '\r' || line.size() > longest_line) {
            return true;
        }
        line += static_cast<char>(c);
    }
    return !line.empty();
}

/// An empty row, a comment, or a header that names the axes in their order.
bool is_filler(std::string_view line, const ColumnNames& columns) {
    std::string letters = fold_name(line);
    // "#N/A" is a spreadsheet's failed cell, not a comment.
    const bool is_comment = letters == "#" || letters.starts_with("# ");
    std::erase_if(letters,
                  [](char c) { return std::string_view(",; \t\"").find(c) != std::string_view::npos; });
    return is_comment || letters.empty() || letters == "hex" || letters == join(columns, "", fold_name);
}

Status answer_lines(std::streambuf& input, std::ostream& out, const ColumnNames& columns,
                    const LineAnswer& answer) {
    std::string line;
    bool after_return = false;
    for (Coord number = 1; next_line(input, line, after_return); ++number) {
        const bool too_long = line.size() > longest_line;
        const Result<std::string> decoded = too_long ? Error{"too long to be a cell"} : io::to_utf8(line);
        if (!decoded || !is_filler(*decoded, columns)) {
            const Result<std::string> text = decoded ? answer(*decoded) : Error{decoded.error().cause};
            if (!text) {
                return text.error().at("standard input, line " + std::to_string(number));
            }
            out << *text << '\n';
        }
        // A program at the other end of a pipe may be waiting for this answer.
        if (input.in_avail() <= 0) {
            out.flush();
        }
    }
    return Success{};
}

/// Prints a line for each item, or nothing if one of them fails.
Status print_all(const auto& items, const auto& line_of, Console console) {
    std::string lines;
    for (const auto& item : items) {
        HEXSCOPE_TRY(line, line_of(item));
        lines.append(line).push_back('\n');
    }
    console.out << lines;
    return Success{};
}

} // namespace

Option coords_option() { return {"--coords", "NAME", "How cells are written, such as axial, cube or odd-r"}; }

Option lattice_option() {
    return {"--lattice", "WORD",
            "The stacking for --coords site: fcc (default), hcp, prism or a word such as ABCB"};
}

Option json_option() { return {"--json", "", "Print JSON"}; }

Result<const Convention*> read_convention(const Arguments& arguments, std::string_view option,
                                          std::string_view fallback) {
    return located(find_convention(arguments.text(option, fallback)), option);
}

Option labels_option() { return {"--labels", "STYLE", "Print an offset cell as a label: 0101 or a1"}; }

Result<LabelStyle> read_label_style(const Arguments& arguments, const Convention& convention) {
    HEXSCOPE_TRY(style, arguments.chosen("--labels", label_choices));
    if (style && convention.numbering != Numbering::offset) {
        return Error{std::string(convention.name) +
                         " cells have no labels; add an offset convention, such as --coords even-q",
                     "--labels"};
    }
    return style.value_or(LabelStyle::none);
}

Result<const Convention*> read_printed_convention(const Arguments& arguments, std::string_view option,
                                                  std::string_view fallback) {
    HEXSCOPE_TRY(convention, read_convention(arguments, option, fallback));
    HEXSCOPE_TRY(style, read_label_style(arguments, *convention));
    return &with_labels(*convention, style);
}

Result<const Convention*> read_plane_convention(const Arguments& arguments) {
    HEXSCOPE_TRY(convention, read_printed_convention(arguments, "--coords"));
    if (convention->has_layer()) {
        return Error{"this command works in the plane, but " + std::string(convention->name) +
                         " coordinates have layers; use axial or another 2D convention",
                     "--coords"};
    }
    return convention;
}

Status check_fits(const Convention& convention, const Stacking& stacking) {
    if (convention.needs_fcc && !stacking.is_fcc()) {
        return Error{std::string(convention.name) + " coordinates exist only in the fcc stacking, not in " +
                     stacking.name() + "; use --coords site"};
    }
    return Success{};
}

Result<Grid> read_grid(const Arguments& arguments) {
    const bool stacked = arguments.has("--lattice");
    HEXSCOPE_TRY(convention, read_printed_convention(arguments, "--coords", stacked ? "site" : "axial"));
    HEXSCOPE_TRY(stacking, Stacking::parse(arguments.text("--lattice", "fcc")));
    if (stacked && !convention->has_layer()) {
        return Error{std::string(convention->name) + " coordinates have no layer; use --coords site",
                     "--lattice"};
    }
    HEXSCOPE_CHECK(check_fits(*convention, stacking));
    return Grid{convention, stacking};
}

Result<std::optional<Orientation>> read_orientation(const Arguments& arguments) {
    return arguments.chosen("--orientation", top_choices);
}

std::string cell_place(std::string_view text) { return "cell " + quote(trim(text)); }

Result<std::string> cell_line(Site site, const Convention& convention) {
    if (!in_range(site)) {
        return Error{"the answer is " + out_of_range_error().cause};
    }
    return format_cell(site, convention);
}

Status print_cells(std::span<const Site> sites, const Convention& convention, Console console) {
    return print_all(
        sites, [&](Site site) { return cell_line(site, convention); }, console);
}

Status answer_each(const Arguments& arguments, Console console, const ColumnNames& columns,
                   const LineAnswer& answer) {
    if (!arguments.operands.empty()) {
        return print_all(arguments.operands, answer, console);
    }
    // Windows PowerShell redirects into UTF-16, which cannot be split into lines before it is decoded.
    if (const int first = console.in.peek(); first == 0xFF || first == 0xFE) {
        const std::string bytes(std::istreambuf_iterator<char>(console.in), {});
        HEXSCOPE_TRY(text, located(io::to_utf8(bytes), "standard input"));
        std::stringbuf decoded(text);
        return answer_lines(decoded, console.out, columns, answer);
    }
    return answer_lines(*console.in.rdbuf(), console.out, columns, answer);
}

double tidy_cost(double cost) {
    return cost == std::floor(cost) ? cost : *parse_real(fmt::format("{:.15g}", cost));
}

} // namespace hexscope::app
