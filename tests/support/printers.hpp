#pragma once

#include <hexscope/lattice/site.hpp>
#include <hexscope/map/color.hpp>
#include <hexscope/result.hpp>

#include <ostream>

namespace hexscope {

inline std::ostream& operator<<(std::ostream& out, Color color) {
    return out << "rgba(" << +color.red << ',' << +color.green << ',' << +color.blue << ',' << +color.alpha
               << ')';
}

namespace test {

/// The error's message, or "accepted".
template <typename T>
std::string refusal(const Result<T>& result) {
    return result ? "accepted" : result.error().message();
}

} // namespace test
} // namespace hexscope
