#include "features/paint/world_maker.hpp"

namespace hexscope::app::paint {

void WorldMaker::apply(const Generate& /*action*/) {
    workspace().edits().abandon();
    OpenMap& map = workspace().map();
    tried_ = {plan_, editor_of(workspace()).setup().symmetry};
    const auto make = [wanted = tried_, before = is_live() ? base_ : map.committed()](
                          Progress& progress) -> Result<std::pair<Document, Document>> {
        Document world = before;
        HEXSCOPE_CHECK(generate_world(world, wanted.first, wanted.second,
                                      [&](double done) { return progress.report(done); }));
        return std::pair{before, world};
    };
    const auto use = [this, &map, revision = map.revisions().committed](
                         const Result<std::pair<Document, Document>>& result) {
        const auto made = map.unless_edited_since(revision, result);
        problem_ = made ? "" : made.error().cause;
        if (problem_.empty()) {
            workspace().edits().abandon();
            if (is_live()) {
                map.undo();
            }
            const std::uint64_t position = map.history().position();
            base_ = made->first;
            map.commit(made->second);
            // The same world again is no step, and the one before it is not ours to undo.
            made_at_ =
                map.history().position() != position ? std::optional(map.history().position()) : std::nullopt;
        }
    };
    workspace().jobs().start(generating, "Making the world", make, use);
}

void WorldMaker::map_opened() {
    workspace().jobs().cancel(generating);
    made_at_.reset();
    base_ = {};
    problem_.clear();
}

void WorldMaker::update() {
    const bool is_due = workspace().shows(generate_panel) && is_live() &&
                        tried_ != std::pair(plan_, editor_of(workspace()).setup().symmetry);
    if (is_due && !workspace().jobs().is_running(generating) &&
        !workspace().jobs().is_running(Edits::editing)) {
        apply(Generate{});
    }
}

} // namespace hexscope::app::paint
