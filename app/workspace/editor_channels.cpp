#include "workspace/editor.hpp"

#include <hexscope/edit/channels.hpp>

namespace hexscope::workspace {

void Editor::edit_channel(std::size_t index, const std::string& failure,
                          const std::function<Status(Document&, Channel&)>& change) {
    edit(failure, [&](Document& document) -> Status {
        return index < document.channels.size() ? change(document, document.channels[index])
                                                : Error{"there is no such channel"};
    });
}

void Editor::apply(const AddChannel& action) {
    edit("Could not add a channel", [&](Document& document) {
        setup_.channel_id = add_empty_channel(document, action.kind).id;
        setup_.value = no_value;
        return Success{};
    });
}

void Editor::apply(const RenameChannel& action) {
    edit_channel(action.index, "Could not rename the channel", [&](Document& document, Channel&) {
        return rename_channel(document, action.index, action.name);
    });
}

void Editor::apply(const MoveChannel& action) {
    edit_channel(action.index, "Could not move the channel", [&](Document& document, Channel& moved) {
        if (const std::size_t other = action.up ? action.index + 1 : action.index - 1;
            other < document.channels.size()) {
            std::swap(moved, document.channels[other]);
        }
        return Success{};
    });
}

void Editor::apply(const RemoveChannel& action) {
    edit_channel(action.index, "Could not delete the channel", [&](Document& document, Channel&) {
        document.channels.erase(document.channels.begin() + static_cast<std::ptrdiff_t>(action.index));
        return Success{};
    });
}

void Editor::apply(const ShowChannel& action) {
    edit_channel(action.index, "Could not show the channel", [&](Document&, Channel& shown) {
        shown.visible = action.visible;
        return Success{};
    });
}

void Editor::apply(const SetRange& action) {
    edit_channel(action.index, "Could not set the range", [&](Document&, Channel& ranged) {
        ranged.range = action.range;
        return Success{};
    });
}

void Editor::apply(const AddSwatch& /*action*/) {
    edit_channel(channel_index(), "Could not add a terrain", [&](Document&, Channel& active) -> Status {
        if (active.kind != ChannelKind::category) {
            return Error{"only a channel of terrain has a palette to add to"};
        }
        setup_.value = add_swatch(active);
        return Success{};
    });
}

void Editor::apply(const EditSwatch& action) {
    edit_channel(channel_index(), "Could not change the palette", [&](Document& document, Channel& active) {
        const auto shared = active.palette;
        Status status = edit_swatch(active, action.value, action.swatch);
        // The layers of a Tiled map share their tiles.
        for (Channel& other : document.channels) {
            if (active.kind == ChannelKind::tile && other.kind == ChannelKind::tile &&
                other.palette == shared) {
                other.palette = active.palette;
            }
        }
        return status;
    });
}

void Editor::apply(const RemoveSwatch& action) {
    edit_channel(channel_index(), "Could not delete the terrain", [&](Document&, Channel& active) {
        remove_swatch(active, action.value);
        return Success{};
    });
}

} // namespace hexscope::workspace
