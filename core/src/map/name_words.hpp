#pragma once

#include <string>
#include <string_view>

namespace hexscope {

/// The words of a name such as "DeepWater" or "stone_wall".
class NameWords {
public:
    explicit NameWords(std::string_view name);

    /// `known` has lower-case words, each between spaces. A plural counts as its singular.
    [[nodiscard]] bool has_one_of(std::string_view known) const;

private:
    std::string words_ = " "; ///< As `known` is.
};

} // namespace hexscope
