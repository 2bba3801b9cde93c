#pragma once

#include <hexscope/map/document.hpp>

namespace hexscope {

/// The chunks that an edit changed, before and after. It shares them with the document.
class Patch {
public:
    /// Requires both to have the same channels.
    Patch(const Document& before, const Document& after);

    [[nodiscard]] bool empty() const { return changes_.empty(); }

    /// The most memory that it can keep alive.
    [[nodiscard]] std::size_t bytes() const;

    void apply(Document& document) const;
    void revert(Document& document) const;

private:
    struct Change {
        std::size_t channel;
        ChunkKey key;
        ValueGrid::SharedChunk before;
        ValueGrid::SharedChunk after;
    };

    std::vector<Change> changes_;
};

} // namespace hexscope
