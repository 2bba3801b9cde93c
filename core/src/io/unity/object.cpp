#include "object.hpp"

#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <charconv>

namespace hexscope::io::unity {
namespace {

template <typename Whole>
Status set_whole(Whole& field, std::string_view text) {
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), field);
    if (failure != std::errc{} || end != text.data() + text.size()) {
        return Error::of(ErrorCode::syntax, quote(text) + " is not a whole number within range");
    }
    return Success{};
}

Status set_part(Point& point, std::string_view axis, std::string_view text) {
    if (axis == "x" || axis == "y") {
        HEXSCOPE_TRY(number, parse_real(text));
        (axis == "x" ? point.x : point.y) = number;
    }
    return Success{};
}

Status set_item(PlacedTile& cell, std::string_view key, std::string_view value) {
    std::int32_t* field = key == "x"                   ? &cell.x
                          : key == "y"                 ? &cell.y
                          : key == "z"                 ? &cell.z
                          : key == "m_TileIndex"       ? &cell.tile
                          : key == "m_TileSpriteIndex" ? &cell.sprite
                                                       : nullptr;
    Coord number = 0;
    if (field == nullptr) {
        return Success{};
    }
    // An index that stands for none is the greatest unsigned number.
    HEXSCOPE_CHECK(key.size() == 1 ? set_whole(*field, value) : set_whole(number, value));
    *field = key.size() == 1 ? *field : static_cast<std::int32_t>(std::clamp<Coord>(number, -1, max_cells));
    return Success{};
}

Status set_item(Reference& reference, std::string_view key, std::string_view value) {
    reference.set(key, value);
    return Success{};
}

template <typename Item>
Status set_in_list(std::vector<Item>& list, std::span<const Step> path, std::string_view value,
                   bool is_override) {
    Coord size = is_override ? std::ssize(list) : std::max<Coord>(std::ssize(list), path[1].index + 1);
    if (is_override && path[1].key == "size") {
        HEXSCOPE_CHECK(set_whole(size, value));
    }
    if (size < 0 || size > max_cells) {
        return too_many_cells();
    }
    if (size != std::ssize(list)) {
        // As in Unity, a list that is made longer repeats its last item.
        list.resize(size, is_override && !list.empty() ? Item(list.back()) : Item());
    }
    const bool is_item = path.size() == 4 && path[1].index >= 0 && path[1].index < size;
    return is_item ? set_item(list[path[1].index], path[3].key, value) : Success{};
}

Status set_plain(Object& object, std::string_view key, std::string_view value) {
    if (key == "m_Name") {
        object.name = value;
    } else if (key == "m_IsActive" || key == "m_Enabled") {
        object.is_on = value != "0";
    }
    Coord* field = key == "m_CellLayout"     ? &object.cell_layout
                   : key == "m_CellSwizzle"  ? &object.cell_swizzle
                   : key == "m_SortingLayer" ? &object.sorting_layer
                   : key == "m_SortingOrder" ? &object.sorting_order
                                             : nullptr;
    return field != nullptr ? set_whole(*field, value) : Success{};
}

} // namespace

Error too_many_cells() {
    return Error::of(ErrorCode::too_large,
                     "too large: the limit is " + count_of(max_cells, "cell") + " in a scene");
}

void Reference::set(std::string_view key, std::string_view value) {
    if (key == "guid") {
        guid = value.substr(0, 32);
    } else if (key == "fileID") {
        file_id = parse_whole(value).value_or(0);
    }
}

Status Object::set(std::span<const Step> path, std::string_view value, bool is_override) {
    if (path.size() < 2) {
        return path.empty() ? Success{} : set_plain(*this, path[0].key, value);
    }
    const std::string_view key = path[0].key;
    if (key == "m_Tiles") {
        return set_in_list(cells, path, value, is_override);
    }
    if (key == "m_TileAssetArray" || key == "m_TileSpriteArray") {
        return set_in_list(key == "m_TileAssetArray" ? tiles : sprites, path, value, is_override);
    }
    if ((key == "m_GameObject" || key == "m_Father") && path[1].key == "fileID") {
        return set_whole(key == "m_Father" ? father : game_object, value);
    }
    Point* point = key == "m_CellSize"     ? &cell_size
                   : key == "m_CellGap"    ? &cell_gap
                   : key == "m_TileAnchor" ? &tile_anchor
                                           : nullptr;
    return point != nullptr ? set_part(*point, path[1].key, value) : Success{};
}

} // namespace hexscope::io::unity
