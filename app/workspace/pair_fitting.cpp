#include "workspace/pair_fitting.hpp"

#include <hexscope/text.hpp>

namespace hexscope::workspace {

std::vector<Site> PairFitting::sites() const {
    std::vector<Site> cells;
    for (std::size_t i = 0; match() != nullptr && i < std::min<std::size_t>(pairs.size(), 3000); ++i) {
        if (const Result<Site> site = match()->convention->read(pairs[i].cell)) {
            cells.push_back(*site);
        }
    }
    return cells;
}

PairFitting PairFitting::of(std::string text) {
    PairFitting fitting{std::move(text)};
    if (trim(fitting.text).empty()) {
        return fitting;
    }
    Result<diagnose::PairTable> table = diagnose::read_pairs(fitting.text);
    if (!table) {
        fitting.problems = {table.error().message()};
        return fitting;
    }
    fitting.pairs = std::move(table->pairs);
    fitting.problems = std::move(table->warnings);
    fitting.result = diagnose::identify(fitting.pairs);
    return fitting;
}

} // namespace hexscope::workspace
