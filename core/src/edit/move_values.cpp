#include <hexscope/edit/move_values.hpp>

namespace hexscope {

Patch move_values(Document& document, std::span<const SiteMove> moves) {
    const Document before = document;
    for (std::size_t i = 0; i < document.channels.size(); ++i) {
        if (!document.channels[i].visible) {
            continue;
        }
        ValueGrid::Writer writer(document.channels[i].values);
        for (const SiteMove& move : moves) {
            writer.set(move.from, no_value);
        }
        for (const SiteMove& move : moves) {
            if (const Value value = before.channels[i].values.get(move.from); value != no_value) {
                writer.set(move.to, value);
            }
        }
    }
    return {before, document};
}

} // namespace hexscope
