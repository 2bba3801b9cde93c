#include <hexscope/io/line_errors.hpp>
#include <hexscope/io/text_decoder.hpp>
#include <hexscope/progress.hpp>
#include <hexscope/text.hpp>

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace hexscope::io {
namespace {

bool is_ascii(std::string_view bytes) {
    // A zero byte wraps around, so UTF-16 fails too. Eight at a time, it borrows only from bytes that fail
    // anyway.
    constexpr std::uint64_t ones = 0x0101010101010101U;
    std::uint64_t seen = 0;
    for (; bytes.size() >= sizeof(seen); bytes.remove_prefix(sizeof(seen))) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, bytes.data(), sizeof(eight));
        seen |= eight | (eight - ones);
    }
    return (seen & (ones << 7U)) == 0 &&
           std::ranges::all_of(bytes, [](char c) { return c != 0 && static_cast<unsigned char>(c) < 0x80; });
}

/// The file's start, and its words that are not ASCII. Given a whole table, ICU scores its repeated English
/// words instead, and takes UTF-8 with twenty "forest"s for Latin-1.
std::string telling_sample(std::string_view bytes) {
    constexpr std::size_t enough = 8000;
    const auto is_break = [](char c) { return static_cast<unsigned char>(c) < '@'; };
    auto end = std::find_if(bytes.begin() + std::min<std::size_t>(bytes.size(), 32), bytes.end(), is_break);
    std::string sample(bytes.begin(), end);
    while (end != bytes.end() && sample.size() < enough) {
        const auto start = std::find_if_not(end, bytes.end(), is_break);
        end = std::find_if(start, bytes.end(), is_break);
        if (!is_ascii({start, end})) {
            sample.append(" ").append(start, end);
        }
    }
    // It is sure of UTF-8 from the fourth character on.
    return sample + sample + sample + sample;
}

std::string detect_encoding(std::string_view bytes) {
    const std::string sample = telling_sample(bytes);
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.data(), static_cast<std::int32_t>(sample.size()), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    // ICU always names something, and a few words do not tell it one Latin code page from another.
    constexpr std::array<std::string_view, 5> latin{"ISO-8859-1", "ISO-8859-2", "ISO-8859-9", "windows-1250",
                                                    "windows-1254"};
    const std::string_view name = match != nullptr ? ucsdet_getName(match, &status) : latin[0];
    const bool is_western = std::ranges::count(latin, name) > 0 || ucsdet_getConfidence(match, &status) < 25;
    return is_western ? "windows-1252" : std::string(name);
}

} // namespace

Status TextDecoder::convert(std::string_view bytes, std::string& text) {
    UErrorCode status = U_ZERO_ERROR;
    if (!converter_) {
        converter_.reset(ucnv_open(encoding_.c_str(), &status), ucnv_close);
        ucnv_setToUCallBack(converter_.get(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
        if (U_FAILURE(status) != 0) {
            converter_.reset();
            return Error::of(ErrorCode::unknown_name,
                             "--encoding " + quote(encoding_) + " is unknown; try utf-8 or windows-1252");
        }
    }
    constexpr std::size_t slice_bytes = std::size_t{1} << 16U;
    std::u16string units(2 * std::min(bytes.size(), slice_bytes) + 8, u'\0');
    for (; !bytes.empty() && U_SUCCESS(status) != 0;
         bytes.remove_prefix(std::min(bytes.size(), slice_bytes))) {
        const char* from = bytes.data();
        char16_t* to = units.data();
        ucnv_toUnicode(converter_.get(), &to, to + units.size(), &from,
                       from + std::min(bytes.size(), slice_bytes), nullptr, 0, &status);
        std::u16string_view decoded(units.data(), to);
        while (is_at_start_ && decoded.starts_with(u'\uFEFF')) {
            decoded.remove_prefix(1);
        }
        is_at_start_ = is_at_start_ && decoded.empty();
        icu::UnicodeString(0, decoded.data(), static_cast<std::int32_t>(decoded.size())).toUTF8String(text);
    }
    if (U_FAILURE(status) != 0) {
        return Error::of(ErrorCode::syntax,
                         "this is not " + encoding_ + " text; name the file's encoding with --encoding");
    }
    return Success{};
}

Status TextDecoder::release(std::size_t count, std::string& text) {
    const std::string_view lines = std::string_view(held_).substr(0, count);
    if (is_ascii(lines)) {
        text += lines;
        held_.erase(0, count);
        return Success{};
    }
    encoding_ = detect_encoding(lines);
    return convert(std::exchange(held_, {}), text);
}

Status TextDecoder::feed(std::string_view bytes, std::string& text) {
    checkpoint(std::ssize(bytes) / 8);
    if (!encoding_.empty()) {
        return convert(bytes, text);
    }
    held_ += bytes;
    // UTF-16 has a zero byte beside each line's end, which must not be left for later.
    const std::size_t end = bytes.find_last_of(std::string_view("\r\n\0", 3));
    const bool has_line = end != bytes.npos && held_.size() > 1 && held_.find_first_of("\r\n") != held_.npos;
    return has_line ? release(held_.size() - bytes.size() + end + 1, text) : Success{};
}

Status TextDecoder::finish(std::string& text) {
    if (encoding_.empty()) {
        HEXSCOPE_CHECK(release(held_.size(), text));
    }
    if (holds_bytes_back()) {
        text += "\uFFFD";
    }
    return Success{};
}

bool TextDecoder::holds_bytes_back() const {
    UErrorCode status = U_ZERO_ERROR;
    return !held_.empty() || (converter_ && ucnv_toUCountPending(converter_.get(), &status) > 0);
}

std::string_view TextDecoder::guess() const {
    return is_detected_ && !encoding_.starts_with("UTF") ? std::string_view(encoding_) : std::string_view();
}

Error TextDecoder::with_advice(Error error) const {
    if (!encoding_.empty() && encoding_ != "UTF-8" && error.cause.find("--encoding") == std::string::npos) {
        error.cause += " (it was read as " + encoding_ + "; --encoding names another)";
    }
    return error;
}

std::string guessed_encoding_note(std::string_view encoding) {
    return "it is not UTF-8, and is read as " + std::string(encoding) +
           "; if its letters are wrong, give --encoding";
}

Result<std::string> to_utf8(std::string_view bytes, TextDecoder& decoder) {
    constexpr std::size_t part_bytes = std::size_t{1} << 20U;
    std::string text;
    text.reserve(bytes.size());
    Status status = Success{};
    for (std::size_t done = 0; status && done < bytes.size(); done += part_bytes) {
        status = decoder.feed(bytes.substr(done, part_bytes), text);
    }
    status = status ? decoder.finish(text) : status;
    return status ? Result(std::move(text))
                  : error_at_line(LineCounter(text).line_at(text.size()), status.error());
}

Result<std::string> to_utf8(std::string_view bytes, std::string encoding) {
    TextDecoder decoder(std::move(encoding));
    return to_utf8(bytes, decoder);
}

Result<std::string> into_utf8(std::string bytes, TextDecoder& decoder) {
    return decoder.detects() && is_ascii(bytes) ? Result(std::move(bytes)) : to_utf8(bytes, decoder);
}

Result<std::string> into_utf8(std::string bytes, std::string encoding) {
    TextDecoder decoder(std::move(encoding));
    return into_utf8(std::move(bytes), decoder);
}

std::string decoded_start(std::string_view bytes, std::size_t most_bytes, std::string encoding) {
    TextDecoder decoder(std::move(encoding));
    std::string text;
    if (decoder.feed(bytes.substr(0, most_bytes), text)) {
        std::ignore = decoder.finish(text);
    }
    return text;
}

std::string valid_utf8(std::string_view text) {
    if (is_ascii(text)) {
        return std::string(text);
    }
    std::string valid;
    return icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())})
        .toUTF8String(valid);
}

} // namespace hexscope::io
