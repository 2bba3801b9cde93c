#include "line_decoder.hpp"

#include <hexscope/io/line_errors.hpp>

#include <algorithm>
#include <utility>

namespace hexscope::io::table {
namespace {

/// Files that were joined have one at the start of each.
void drop_byte_order_marks(std::string& lines) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    if (lines.find(mark) == lines.npos) {
        return;
    }
    std::string plain;
    for (std::string_view rest = lines; !rest.empty();) {
        const std::size_t length = rest.starts_with(mark) ? mark.size() : rest.find('\n') + 1;
        plain += rest.starts_with(mark) ? "" : rest.substr(0, length);
        rest.remove_prefix(length);
    }
    lines = std::move(plain);
}

std::ptrdiff_t count_lines(std::string_view text) {
    std::ptrdiff_t count = 0;
    for (std::size_t at = text.find('\n'); at != text.npos; at = text.find('\n', at + 1)) {
        ++count;
    }
    return count;
}

} // namespace

Result<std::string> LineDecoder::take_lines(std::string text, const Status& decoded, bool is_last) {
    const std::size_t known = line_.size();
    for (std::string_view rest = text; !rest.empty();) {
        rest.remove_prefix(after_return_ && rest.front() == '\n' ? 1 : 0);
        const std::size_t end = rest.find('\r');
        after_return_ = end != rest.npos;
        line_.append(rest.substr(0, end)).append(after_return_ ? "\n" : "");
        rest.remove_prefix(after_return_ ? end + 1 : rest.size());
    }
    // A stray zero byte is only a bad character in a field.
    const std::string_view start = std::string_view(line_).substr(0, lines_ == 0 ? 1024 : 0);
    if (std::count(start.begin(), start.end(), '\0') > 2) {
        return decoder_.with_advice({"is not text: it is neither a map, a table nor a log"});
    }
    lines_ += count_lines(std::string_view(line_).substr(known));
    if (!decoded) {
        return error_at_line(lines_ + 1, decoded.error());
    }
    if (is_last && !line_.empty() && line_.back() != '\n') {
        line_ += '\n';
    }
    const std::size_t last_end = std::string_view(line_).substr(known).rfind('\n');
    if (last_end == std::string_view::npos) {
        return std::string();
    }
    text = std::exchange(line_, line_.substr(known + last_end + 1));
    text.resize(known + last_end + 1);
    drop_byte_order_marks(text);
    return text;
}

Result<std::string> LineDecoder::feed(std::string_view bytes) {
    if (std::exchange(bytes_, bytes_ + bytes.size()) == 0 &&
        (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0"))) {
        return Error::of(ErrorCode::unsupported,
                         "is a workbook or an archive, not text; save the sheet as CSV");
    }
    std::string text;
    const Status decoded = decoder_.feed(bytes, text);
    return take_lines(std::move(text), decoded, false);
}

Result<std::string> LineDecoder::finish() {
    std::string text;
    const Status decoded = decoder_.finish(text);
    return take_lines(std::move(text), decoded, true);
}

} // namespace hexscope::io::table
