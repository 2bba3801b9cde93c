#include "declared.hpp"

#include <cmath>
#include <unordered_map>
#include <utility>

namespace hexscope::io::table {
namespace {

/// `convert` gives `no_value` for a value that does not fit. The column then stays as it is.
template <typename Convert>
bool convert_values(TableColumn& column, const Convert& convert) {
    BlockList<Value> converted;
    for (std::size_t row = 0; row < column.values.size(); ++row) {
        const Value value = column.values[row];
        converted.push_back(value == no_value ? no_value : convert(value));
        if (value != no_value && converted[row] == no_value) {
            return false;
        }
    }
    column.values = std::move(converted);
    return true;
}

/// The file gives names. Those that its palette lacks are added.
void use_palette(const Channel& declared, TableColumn& column) {
    Palette palette = declared.palette ? *declared.palette : Palette{};
    std::unordered_map<std::string_view, Value> keys;
    for (const auto& [key, swatch] : palette) {
        keys.emplace(swatch.name, key);
    }
    std::vector<Value> new_keys{no_value};
    Value free = 1;
    for (const auto& [value, swatch] : *column.channel.palette) {
        const auto known = keys.find(swatch.name);
        if (known != keys.end() && known->second != no_value) {
            new_keys.push_back(known->second);
            continue;
        }
        while (palette.contains(free)) {
            ++free;
        }
        palette[free] = {swatch.name, category_color(free - 1)};
        new_keys.push_back(free);
    }
    convert_values(column, [&](Value value) { return new_keys[value]; });
    column.channel.palette = palette.empty() ? nullptr : std::make_shared<Palette>(std::move(palette));
}

} // namespace

void apply_declared(const Channel& declared, TableColumn& column) {
    Channel& channel = column.channel;
    channel.group = declared.group;
    channel.visible = declared.visible;
    channel.doubt = channel.doubt.empty() ? declared.doubt : channel.doubt;
    const auto as_tile = [&](Value value) {
        const double number = channel.numbers.number(value);
        const bool is_tile = number == std::floor(number) && number > 0 && number < 0x1p32;
        return is_tile && tile_id(static_cast<Value>(number)) != no_value ? static_cast<Value>(number)
                                                                          : no_value;
    };
    if (channel.kind != ChannelKind::number) {
        if (declared.kind != ChannelKind::number && declared.kind != ChannelKind::tile) {
            use_palette(declared, column);
            channel.kind = declared.kind;
        }
    } else if (declared.kind == ChannelKind::tile && convert_values(column, as_tile)) {
        channel.kind = ChannelKind::tile;
        channel.palette = declared.palette;
    }
    if (!std::isnan(declared.range.low)) {
        channel.range = declared.range;
    }
}

} // namespace hexscope::io::table
