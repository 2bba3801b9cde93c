#include "features/help/manual.hpp"

#include <hexscope/text.hpp>

#include <sstream>

namespace hexscope::embedded {
std::string_view manual();
} // namespace hexscope::embedded

// Reads only as much Markdown as the manual uses.

namespace hexscope::app::help {
namespace {

/// A link keeps only its words.
RichText styled(std::string_view text) {
    RichText rich;
    std::string piece;
    bool is_code = false;
    bool is_stressed = false;
    const auto end_piece = [&] {
        rich << Span{std::exchange(piece, {}), is_code       ? TextRole::layer_axis
                                               : is_stressed ? TextRole::accent
                                                             : TextRole::plain};
    };
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = text.substr(at);
        if (rest[0] == '`') {
            end_piece();
            is_code = !is_code;
        } else if (rest[0] == '*' && !is_code &&
                   (is_stressed || at == 0 || text[at - 1] == ' ' || text[at - 1] == '(')) {
            end_piece();
            is_stressed = !is_stressed;
            at += rest.starts_with("**") ? 1 : 0;
        } else if (rest.starts_with("](") && !is_code) {
            at = std::min(text.find(')', at), text.size());
        } else if (!rest.starts_with("\\|") &&
                   (is_code || rest[0] != '[' || rest.find("](") != rest.find(']'))) {
            piece += rest[0];
        }
    }
    end_piece();
    return rich;
}

std::vector<RichText> table_row(std::string_view line) {
    std::vector<RichText> cells;
    for (std::size_t start = 1, at = 1; at < line.size(); ++at) {
        if (line[at] == '|' && line[at - 1] != '\\') {
            cells.push_back(styled(trim(line.substr(start, at - start))));
            start = at + 1;
        }
    }
    return cells;
}

class ManualReader {
public:
    void read(std::string_view line) {
        if (trim(line).starts_with("```")) {
            is_in_code_ = !is_in_code_;
            is_in_code_ ? begin(Block::Kind::code) : void();
        } else if (is_in_code_) {
            blocks().back().rows.push_back({line});
        } else if (line.starts_with("# ")) {
            end_text();
            pages.push_back({std::string(line.substr(2))});
        } else if (line.starts_with('|')) {
            std::exchange(is_in_table_, true) ? void() : begin(Block::Kind::table);
            if (!line.starts_with("|--")) {
                blocks().back().rows.push_back(table_row(line));
            }
        } else if (line.empty() || line.starts_with("![")) {
            end_text();
            is_in_table_ = false;
        } else {
            read_text(line);
        }
    }

    void end_text() {
        if (!text_.empty()) {
            blocks().back().rows = {{styled(std::exchange(text_, {}))}};
        }
    }

    std::vector<ManualPage> pages;

private:
    std::vector<Block>& blocks() { return pages.back().blocks; }

    void begin(Block::Kind kind) {
        end_text();
        blocks().push_back({kind, {}});
    }

    void read_text(std::string_view line) {
        const std::size_t space = line.find(' ');
        const bool is_numbered =
            space > 1 && space < 4 && line[space - 1] == '.' && line[0] >= '1' && line[0] <= '9';
        if (line.starts_with('#') || line.starts_with("- ")) {
            begin(line[0] == '#' ? Block::Kind::heading : Block::Kind::item);
            line.remove_prefix(space);
        } else if (text_.empty() || is_numbered) {
            begin(Block::Kind::paragraph);
        }
        text_.append(text_.empty() ? "" : " ").append(trim(line));
    }

    std::string text_;
    bool is_in_code_ = false;
    bool is_in_table_ = false;
};

} // namespace

bool Block::mentions(std::string_view words) const {
    return std::ranges::any_of(rows, [&](const std::vector<RichText>& row) {
        return fold_name(join(row, " ", std::mem_fn(&RichText::plain))).find(words) != std::string::npos;
    });
}

std::span<const ManualPage> manual_pages() {
    static const std::vector<ManualPage> pages = [] {
        ManualReader reader;
        std::istringstream lines{std::string(embedded::manual())};
        for (std::string line; std::getline(lines, line);) {
            reader.read(line);
        }
        reader.end_text();
        return std::move(reader.pages);
    }();
    return pages;
}

} // namespace hexscope::app::help
