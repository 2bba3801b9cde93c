#include "cli/subcommand.hpp"

#include <hexscope/notation/cell_text.hpp>

namespace hexscope::app {

std::vector<Option> joined(std::vector<Option> options, const std::vector<Option>& more) {
    options.insert(options.end(), more.begin(), more.end());
    return options;
}

std::string Arguments::text(std::string_view option, std::string_view fallback) const {
    const auto found = options.find(option);
    return std::string(found == options.end() ? fallback : found->second);
}

Result<Coord> Arguments::whole(std::string_view option, Coord low, Coord high, Coord fallback) const {
    if (!has(option)) {
        return fallback;
    }
    HEXSCOPE_TRY(value, located(parse_whole(text(option)), option));
    if (value < low || value > high) {
        return Error{with_commas(value) + " is out of range: it must be from " + with_commas(low) + " to " +
                         with_commas(high),
                     std::string(option)};
    }
    return value;
}

Result<std::size_t> Arguments::choice(std::string_view option,
                                      const std::vector<std::string_view>& names) const {
    const auto found = std::ranges::find(names, fold_name(text(option, names.front())));
    if (found == names.end()) {
        const std::string offered = join(names, ", ", std::identity{});
        return Error{"unknown value " + quote(text(option)) + "; choose from " + offered,
                     std::string(option)};
    }
    return static_cast<std::size_t>(found - names.begin());
}

Status Arguments::expect_operands(std::size_t count, std::string_view wanted) const {
    if (operands.size() != count) {
        return Error{"expected " + std::string(wanted) + ", but got " +
                     count_of(std::ssize(operands), "argument") +
                     (operands.size() > count ? "; put quotes around anything that contains a space" : "")};
    }
    return Success{};
}

} // namespace hexscope::app
