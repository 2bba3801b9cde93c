#include "text_file.hpp"

#include "values.hpp"

#include <hexscope/io/line_errors.hpp>
#include <hexscope/progress.hpp>
#include <hexscope/text.hpp>

#include <algorithm>

namespace hexscope::io::godot {
namespace {

std::string_view last_value(const std::vector<Property>& list, std::string_view key) {
    const auto found =
        std::find_if(list.rbegin(), list.rend(), [&](const Property& p) { return p.key == key; });
    return found != list.rend() ? found->value : std::string_view();
}

class SectionParser {
public:
    explicit SectionParser(TextFile& file) : file_(&file), text_(*file.text) {}

    Status parse() {
        while (skip_filler()) {
            checkpoint();
            if (text_[at_] == '[') {
                HEXSCOPE_CHECK(read_heading());
            } else if (file_->sections.empty()) {
                return fault(at_, "not a Godot scene: it does not begin with [gd_scene]",
                             ErrorCode::unsupported);
            } else {
                HEXSCOPE_CHECK(read_property(file_->sections.back().properties, "\r\n;"));
            }
            file_->sections.back().end = at_;
        }
        return Success{};
    }

private:
    [[nodiscard]] Error fault(std::size_t at, std::string cause, ErrorCode code = ErrorCode::syntax) const {
        return file_->error(text_.substr(at), std::move(cause), code);
    }

    /// False at the end of the text.
    bool skip_filler() {
        for (;;) {
            at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
            if (at_ == text_.size() || text_[at_] != ';') {
                return at_ < text_.size();
            }
            at_ = text_.find_first_of("\r\n", at_);
        }
    }

    Status count_one() {
        if (++count_ > TextFile::max_properties) {
            return fault(at_,
                         "too large: the limit is " + with_commas(TextFile::max_properties) + " properties",
                         ErrorCode::too_large);
        }
        return Success{};
    }

    Status read_heading() {
        HEXSCOPE_CHECK(count_one());
        const std::size_t start = at_++;
        at_ = std::min(text_.find_first_of(" \t\r\n]", at_), text_.size());
        file_->sections.push_back({text_.substr(start + 1, at_ - start - 1)});
        while (skip_filler() && text_[at_] != ']') {
            HEXSCOPE_CHECK(read_property(file_->sections.back().attributes, " \t\r\n]"));
        }
        if (at_ == text_.size()) {
            return fault(start, "the heading has no ]");
        }
        ++at_;
        return Success{};
    }

    Status read_property(std::vector<Property>& list, std::string_view endings) {
        HEXSCOPE_CHECK(count_one());
        const std::size_t start = at_;
        if (text_[at_] == '"') {
            HEXSCOPE_CHECK(skip_string());
        }
        at_ = std::min(text_.find_first_of("=\r\n", at_), text_.size());
        const std::string_view key = trim(text_.substr(start, at_ - start));
        ++at_;
        if (at_ > text_.size() || text_[at_ - 1] != '=' || key.empty() || !skip_filler()) {
            return fault(start, "expected a name, = and a value, but found " + quote(key));
        }
        const std::size_t value_start = at_;
        HEXSCOPE_CHECK(skip_value(endings));
        list.push_back({key, trim(text_.substr(value_start, at_ - value_start))});
        return Success{};
    }

    /// From its opening quote to just past its closing one.
    Status skip_string() {
        const std::size_t start = at_;
        do {
            at_ = text_.find('"', at_ + 1);
            if (at_ == text_.npos) {
                return fault(start, "the string has no closing quote");
            }
        } while ((at_ - text_.find_last_not_of('\\', at_ - 1)) % 2 == 0);
        ++at_;
        return Success{};
    }

    /// Up to one of the endings that is outside all strings and brackets.
    Status skip_value(std::string_view endings) {
        const std::size_t start = at_;
        int depth = 0;
        while (at_ < text_.size() && (depth > 0 || endings.find(text_[at_]) == endings.npos)) {
            const char c = text_[at_];
            if (c == '"') {
                HEXSCOPE_CHECK(skip_string());
                continue;
            }
            depth += c == '(' || c == '[' || c == '{' ? 1 : c == ')' || c == ']' || c == '}' ? -1 : 0;
            if (depth > max_nesting) {
                return nesting_error(LineCounter(text_).line_at(at_));
            }
            if (depth < 0) {
                return fault(at_, "a bracket closes that was not opened");
            }
            ++at_;
        }
        return depth == 0 ? Status(Success{}) : fault(start, "the value has a bracket that is never closed");
    }

    TextFile* file_;
    std::string_view text_;
    std::size_t at_ = 0;
    Coord count_ = 0;
};

Status check_version(const TextFile& file) {
    if (file.sections.empty() || !file.sections[0].tag.starts_with("gd_")) {
        return error_at_line(1, "not a Godot scene: it does not begin with [gd_scene]",
                             ErrorCode::unsupported);
    }
    const Section& heading = file.sections[0];
    const double format = number_of(heading.attribute("format"), 3);
    if (format < 3) {
        return file.error(
            heading.tag,
            "this is from Godot 3, which has no hexagonal tile sets; only Godot 4 scenes are read",
            ErrorCode::unsupported);
    }
    if (format > 4) {
        return file.error(heading.tag, "its format is newer than 4, the last that this Hexscope reads",
                          ErrorCode::unsupported);
    }
    return Success{};
}

} // namespace

std::string_view Section::attribute(std::string_view key) const { return last_value(attributes, key); }

std::string_view Section::property(std::string_view key) const { return last_value(properties, key); }

std::string node_path(const Section& node) {
    const std::string parent = text_of(node.attribute("parent"));
    return parent.empty() ? "." : (parent == "." ? "" : parent + '/') + text_of(node.attribute("name"));
}

Error TextFile::error(std::string_view part, std::string cause, ErrorCode code) const {
    return error_at_line(LineCounter(*text).line_at(part.data() - text->data()), std::move(cause), code);
}

Result<TextFile> TextFile::parse(std::shared_ptr<const std::string> text, std::filesystem::path path) {
    TextFile file{std::move(path), std::move(text)};
    HEXSCOPE_CHECK(SectionParser(file).parse());
    HEXSCOPE_CHECK(check_version(file));
    for (std::size_t i = 0; i < file.sections.size(); ++i) {
        const Section& section = file.sections[i];
        if (section.tag == "node") {
            file.node_paths.emplace(node_path(section), i);
        } else if (section.tag == "ext_resource" || section.tag == "sub_resource") {
            (section.tag == "ext_resource" ? file.external_ids
                                           : file.inner_ids)[text_of(section.attribute("id"))] = i;
        }
    }
    return file;
}

} // namespace hexscope::io::godot
