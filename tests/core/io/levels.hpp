#pragma once

#include "core/io/samples.hpp"

#include <hexscope/notation/cell_text.hpp>

// For the tests of other programs' levels.
namespace hexscope::test {

using TextsByCell = std::map<std::string, std::string>;

/// By the cells' own numbers, such as "3,-1".
inline TextsByCell cells_of(const Document& document, std::string_view name) {
    const Channel& channel = *must(document.find_channel(name));
    TextsByCell texts;
    channel.values.for_each([&](Site site, Value value) {
        texts[format_cell(site, *document.convention)] = channel.text(value);
    });
    return texts;
}

inline std::vector<std::string> channel_names(const Document& document) {
    std::vector<std::string> names;
    std::ranges::transform(document.channels, std::back_inserter(names), &Channel::name);
    return names;
}

/// Gives a cell the value with that name, or with none erases it.
inline void put(Document& document, std::string_view name, std::string_view cell, std::string_view text) {
    Channel& channel = *std::ranges::find(document.channels, name, &Channel::name);
    channel.values.set(must(parse_cell(cell, *document.convention)),
                       text.empty() ? no_value : channel.value_named(text));
}

inline std::string warnings_of(const io::OpenedMap& map) { return join(map.warnings, "\n", std::identity{}); }

inline std::string losses_of(const io::PreparedSave& save) {
    return join(save.losses, "\n", std::mem_fn(&io::Loss::text));
}

inline std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i) {
        all += text;
    }
    return all;
}

} // namespace hexscope::test
