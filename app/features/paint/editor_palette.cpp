#include "features/paint/editor.hpp"

#include <hexscope/edit/channels.hpp>
#include <hexscope/map/palettes.hpp>

namespace hexscope::app::paint {
namespace {

Action read_symbol_file(const std::filesystem::path& path) {
    return ReadFile{path, [](const std::string& bytes) -> Result<Action> {
                        HEXSCOPE_TRY(symbol, io::symbol_of_image(bytes));
                        return Action(SetSymbol{symbol});
                    }};
}

} // namespace

const FilePurpose& symbol_files() {
    static const FilePurpose purpose{"Choose a picture for the symbol",
                                     "Open",
                                     read_symbol_file,
                                     {".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tga"}};
    return purpose;
}

void Editor::apply(const AddSwatch& /*action*/) {
    edit_channel(channel_index(), "Could not add to the palette", [&](Document&, Channel& active) -> Status {
        if (hexscope::row_of(active.kind).entry.empty()) {
            return Error{"only terrain, features and regions have a palette to add to"};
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
    edit_channel(channel_index(), "Could not delete it", [&](Document&, Channel& active) {
        remove_swatch(active, action.value);
        return Success{};
    });
}

void Editor::apply(const PaintKind& action) {
    const auto suits = [&](const Channel& each) {
        return action.kind == ChannelKind::category ? hexscope::row_of(each.kind).colors_cells
                                                    : each.kind == action.kind;
    };
    if (channel() == nullptr || !suits(*channel())) {
        const std::vector<Channel>& channels = map().committed().channels;
        if (std::ranges::none_of(channels, suits)) {
            apply(AddChannel{action.kind});
        } else {
            apply(ChooseChannel{std::ranges::find_if(channels, suits)->id});
        }
    }
    apply(UseTool{row_of(setup_.tool).uses_value ? setup_.tool : EditTool::brush});
}

void Editor::apply(const SetSymbol& action) {
    if (const Swatch* own = channel() != nullptr ? channel()->swatch(setup_.value) : nullptr) {
        Swatch swatch = *own;
        swatch.symbol = action.symbol;
        apply(EditSwatch{setup_.value, swatch});
    }
}

void Editor::apply(const GiveSymbolsByName& /*action*/) {
    edit_channel(channel_index(), "Could not give symbols", [&](Document&, Channel& active) -> Status {
        const Palette dressed = with_symbols_by_name(active.palette ? *active.palette : Palette{});
        if (!active.palette || dressed == *active.palette) {
            return Error{"no name asks for one, as forest or town would; choose each with the Symbol button"};
        }
        active.palette = std::make_shared<Palette>(dressed);
        return Success{};
    });
}

} // namespace hexscope::app::paint
