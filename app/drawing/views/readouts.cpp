#include "drawing/views/readouts.hpp"

#include "drawing/cell_formulas.hpp"

#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

namespace hexscope::app {

RichText site_name(const Workspace& state, Site site) {
    // A turn or a mirror can land so far out that the cell's spiral index would overflow.
    if (!in_range(site)) {
        return muted("out of range");
    }
    const Convention& convention = state.label_convention();
    RichText text = colored(site, convention);
    if (convention.labels != LabelStyle::none) {
        text = format_cell(site, convention);
    }
    if (!convention.has_layer() && site.layer != 0) {
        text << muted(" in layer ") << number_text(site.layer, TextRole::layer_axis);
    }
    return text;
}

std::string cell_list(const Workspace& state, std::span<const Site> sites) {
    const bool is_flat = std::ranges::all_of(sites, [&](Site site) { return site.layer == sites[0].layer; });
    const Convention& labels = state.label_convention();
    const Convention& written = is_flat || labels.has_layer() ? labels : convention("site");
    return join(sites, "\n", [&](Site site) { return format_cell(site, written); });
}

std::vector<Fact> values_at(const Workspace& state, Site site) {
    std::vector<Fact> facts;
    for (const Channel& channel : state.document().channels) {
        if (const Value value = channel.values.get(site);
            channel.visible && !channel.is_backdrop && value != no_value) {
            facts.push_back({channel.name, channel.describe(value)});
        }
    }
    return facts;
}

RichText hover_summary(const Workspace& state) {
    const auto& [site, facing, slot, within, remark] = state.hover();
    if (!site) {
        return remark.empty() ? RichText() : remark;
    }
    RichText text = RichText(muted(std::string(state.label_convention().name) + "  "))
                    << site_name(state, *site);
    if (const std::vector<Fact> values = values_at(state, *site); !values.empty()) {
        text << muted("  ·  ") << values.back().value;
    }
    if (facing) {
        text << muted("  ·  face toward ") << site_name(state, *facing);
    }
    return text;
}

} // namespace hexscope::app
