#pragma once

#include <hexscope/map/document.hpp>
#include <variant>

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

    /// Turn the document from before into the one from after, and back. O(changed chunks + channels).
    void apply(Document& document) const { move_to(1, document); }
    void revert(Document& document) const { move_to(0, document); }

private:
    /// A channel's id, or a kind of link's name.
    using GridName = std::variant<std::uint32_t, std::string>;

    struct Change {
        ChunkKey key;
        std::array<SharedChunk, 2> chunks;
    };

    void add_changes(const GridName& grid, const ValueGrid& before, const ValueGrid& after);

    /// `side` is 0 for before and 1 for after.
    void move_to(std::size_t side, Document& document) const;

    std::map<GridName, std::vector<Change>> changes_;
    std::vector<Document> settings_; ///< Both documents without their values, or nothing.
    std::size_t bytes_ = 0;
};

} // namespace hexscope
