#include <hexscope/io/solid_export.hpp>

#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::io {
namespace {

/// Column names may hold only letters, digits and underscores; the number keeps them unique.
std::string column_name(const Channel& channel, std::size_t index) {
    std::string name = fold_name(channel.name);
    std::replace_if(
        name.begin(), name.end(), [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); }, '_');
    return fmt::format("c{}_{}", index, name);
}

std::string xyz_value(const Channel& channel, Value value) {
    if (channel.kind != ChannelKind::number) {
        return std::to_string(value);
    }
    return value == no_value ? "nan" : channel.text(value);
}

} // namespace

Result<std::string> to_xyz(const SiteColors& colors) {
    const Document& document = colors.document();
    std::vector<const Channel*> shown;
    std::string columns = "species:S:1:pos:R:3:site:I:3:color:R:3";
    for (const Channel& channel : document.channels) {
        if (channel.visible) {
            // Readers take I for 32 signed bits, which Tiled's flags overflow.
            columns += fmt::format(
                ":{}:{}:1", column_name(channel, shown.size()),
                channel.kind == ChannelKind::tile || channel.kind == ChannelKind::number ? 'R' : 'I');
            shown.push_back(&channel);
        }
    }
    std::string rows;
    Coord count = 0;
    for (const ChunkKey key : document.visible_chunks()) {
        const ChunkColors painted = colors.paint(key);
        for (std::size_t slot = 0; slot < chunk_cells; ++slot) {
            const Color color = painted[slot];
            if (color.alpha == 0) {
                continue;
            }
            if (++count > max_exported_sites) {
                return Error::of(ErrorCode::too_large,
                                 "too large: the limit for XYZ is " + count_of(max_exported_sites, "site"));
            }
            const Site site = key.site(slot);
            const Vector at = document.stacking.position(site);
            // Readers draw y upward, so the map's own y would show its mirror image.
            fmt::format_to(std::back_inserter(rows), "X {:.8f} {:.8f} {:.8f} {} {} {} {:.3f} {:.3f} {:.3f}",
                           at.x, 0 - at.y, at.z, site.q, site.r, site.layer, color.red / 255.0,
                           color.green / 255.0, color.blue / 255.0);
            for (const Channel* channel : shown) {
                fmt::format_to(std::back_inserter(rows), " {}",
                               xyz_value(*channel, channel->values.get(site)));
            }
            rows += '\n';
        }
    }
    rows.insert(0, fmt::format("{}\nProperties={} stacking={} pbc=\"F F F\"\n", count, columns,
                               document.stacking.word()));
    return rows;
}

} // namespace hexscope::io
