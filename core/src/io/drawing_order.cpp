#include <hexscope/io/text_codecs.hpp>

#include <unicode/ubiditransform.h>
#include <unicode/unistr.h>
#include <unicode/ushape.h>

#include <algorithm>

namespace hexscope::io {

std::string in_drawing_order(std::string_view text) {
    // The first bytes of U+0580 to U+077F.
    const auto may_run_leftward = [](char c) {
        return static_cast<unsigned char>(c) >= 0xD6 && static_cast<unsigned char>(c) <= 0xDD;
    };
    if (std::ranges::none_of(text, may_run_leftward)) {
        return std::string(text);
    }
    const auto logical = icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
    std::u16string visual(2 * text.size(), 0);
    UErrorCode status = U_ZERO_ERROR;
    const std::uint32_t length =
        ubiditransform_transform(nullptr, logical.getBuffer(), logical.length(), visual.data(),
                                 static_cast<std::int32_t>(visual.size()), UBIDI_DEFAULT_LTR, UBIDI_LOGICAL,
                                 UBIDI_LTR, UBIDI_VISUAL, UBIDI_MIRRORING_ON, U_SHAPE_LETTERS_SHAPE, &status);
    std::string drawn;
    return U_FAILURE(status) != 0
               ? std::string(text)
               : icu::UnicodeString(visual.data(), static_cast<std::int32_t>(length)).toUTF8String(drawn);
}

} // namespace hexscope::io
