#pragma once

#include "codegen/language.hpp"

#include <functional>

namespace hexscope::app::codegen {

/// Formulas for the numbers that `result` gives a site, in terms of those that `given` does, which are called
/// `variables`. They are the shortest that agree with the core library, so no arithmetic is written twice.
/// Requires two conventions with axes, both in the plane or both in FCC.
std::vector<std::string> formulas(const Convention& given, const std::function<Coordinates(Site)>& result,
                                  const std::vector<std::string>& variables, const Language& language);

/// The pattern with `operand` for each `$`.
inline std::string filled(std::string_view pattern, std::string_view operand) {
    return replaced(pattern, "$", operand);
}

} // namespace hexscope::app::codegen
