#pragma once

#include <hexscope/map/document.hpp>

namespace hexscope {

/// What an edit changed, before and after: chunks, which it shares with the document, and everything else
/// if any of that changed.
class Patch {
public:
    /// The difference between two snapshots of one document. Looks only at the chunks that they do not share.
    Patch(const Document& before, const Document& after);

    /// True if the two did not differ. O(1).
    [[nodiscard]] bool empty() const { return changes_.empty() && settings_.empty(); }

    /// About the most memory that it can keep alive. O(1).
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    /// Turn the document from before into the one from after, and back. O(changed chunks × channels).
    void apply(Document& document) const { move_to(1, document); }
    void revert(Document& document) const { move_to(0, document); }

private:
    struct Change {
        std::uint32_t channel_id;
        ChunkKey key;
        std::array<SharedChunk, 2> chunks;
    };

    void add_changes(std::uint32_t channel_id, const ValueGrid& before, const ValueGrid& after);

    /// `side` is 0 for before and 1 for after.
    void move_to(std::size_t side, Document& document) const;

    std::vector<Change> changes_;
    std::vector<Document> settings_; ///< Both documents without their values, or nothing.
    std::size_t bytes_ = 0;
};

} // namespace hexscope
