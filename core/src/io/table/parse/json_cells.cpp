#include "json_cells.hpp"
#include "grid.hpp"

#include <hexscope/text.hpp>

#include <algorithm>

namespace hexscope::io::table {
namespace {

using json::Kind;
using json::Node;

constexpr int deepest_field = 4;
constexpr int deepest_list = 32;

bool is_written_cell(const Node& node) {
    return !node.is(Kind::object) && node.text().size() < longest_cell && read_written_cell(node.text());
}

/// As JavaScript writes a Map, and Rust a list of tuples: `[[3, -1], "grass"]`.
bool is_cell_with_values(const Node& node) {
    if (!node.is(Kind::array) || node.size() != 2 || node.at(1).is(Kind::array)) {
        return false;
    }
    const Node& cell = node.at(0);
    const bool is_like_second =
        cell.kind() == node.at(1).kind() &&
        (cell.is(Kind::object) ? cell.size() > 0 && node.at(1).size() > 0 &&
                                     node.at(1).find(fold_name(cell.at(0).key())) != nullptr
                               : is_written_cell(node.at(1)));
    return !is_like_second && cell.text().size() < longest_cell && read_written_cell(cell.text());
}

bool is_plural_cell_key(std::string_view key) {
    const std::string folded = fold_name(key);
    return folded == "cells" || folded == "tiles" || folded == "hexes" || folded == "sites";
}

/// Of the one place of its kind, which is no part of a listing.
bool names_single_place(std::string_view key) {
    const std::string folded = fold_name(key);
    return names_no_cell(key) ||
           std::ranges::any_of(std::array{"spawn", "start", "goal", "origin", "offset", "min", "max"},
                               [&](const char* word) { return folded.starts_with(word); });
}

} // namespace

std::string_view field_text(const Node& node) { return node.is(Kind::null) ? "" : node.text(); }

void JsonCells::flatten(const Node& object, const std::string& prefix, int depth) {
    for (const Node& member : object) {
        std::string name = prefix + std::string(member.key());
        if (member.is(Kind::object) && depth < deepest_field) {
            flatten(member, name + '.', depth + 1);
        } else if (fields.names.size() < 2 * max_table_columns) {
            fields.add(std::move(name), std::string(field_text(member)));
        }
    }
}

void JsonCells::add_values_of(const Node& node, std::string_view name) {
    node.is(Kind::object) ? flatten(node, "", 0)
                          : fields.add(std::string(name), std::string(field_text(node)));
}

std::optional<Roles> JsonCells::roles_of(std::vector<std::string> keys) const {
    const TableBuilder& builder = reading_->builder;
    const RoleLimits limits = builder.limits();
    if (!keys.empty() && std::ranges::all_of(fields.names, &std::string::empty)) {
        Roles roles = unnamed_roles(keys.size(), limits);
        roles.axes = unnamed_axes(roles.coordinates.size());
        return roles;
    }
    std::optional<std::size_t> first_cell;
    for (std::size_t i = keys.size(); i-- > 0;) {
        // A channel is only ever a value, whatever its name.
        if (builder.declared_channel(fields.names[i]) != nullptr) {
            keys[i].clear();
        } else if (!is_direction_key(keys[i]) && !names_no_cell(fields.names[i]) &&
                   !is_plural_cell_key(keys[i]) && read_written_cell(fields.texts[i])) {
            first_cell = i;
            if (keys[i] == "cell") {
                return with_values({.cell = i}, keys, limits);
            }
        }
    }
    const std::optional<Roles> roles = find_roles(keys, limits);
    const bool is_weak =
        !roles || (roles->cell ? !read_written_cell(fields.texts[*roles->cell]) : roles->required < 2);
    return is_weak && first_cell ? with_values({.cell = first_cell}, keys, limits) : roles;
}

RecordShape* JsonCells::shape_of_fields() {
    return reading_->shape_of(fields.names,
                              [&](std::vector<std::string> keys) { return roles_of(std::move(keys)); });
}

RecordShape* JsonCells::shape_of(const Node& record) {
    fields.clear();
    if (record.is(Kind::object)) {
        flatten(record, "", 0);
    } else if (is_cell_with_values(record)) {
        fields.add("cell", std::string(record.at(0).text()));
        add_values_of(record.at(1));
    } else if (record.is(Kind::array)) {
        for (auto item = record.begin(); item != record.end() && fields.names.size() < 2 * max_table_columns;
             ++item) {
            fields.add("", std::string(field_text(*item)));
        }
    } else {
        fields.add("cell", std::string(field_text(record)));
    }
    return shape_of_fields();
}

RecordShape* JsonCells::shape_of_member(const Node& member, bool key_is_cell, std::string_view value_name) {
    fields.clear();
    add_values_of(member, value_name);
    // A record may have the cell or the id that is its key.
    const std::string name = key_is_cell ? "cell" : "id";
    const auto own = std::ranges::find(fields.names, name);
    if (own == fields.names.end() ||
        (!key_is_cell && fields.texts[own - fields.names.begin()] != member.key())) {
        fields.names.insert(fields.names.begin(), own == fields.names.end() ? name : "key");
        fields.texts.insert(fields.texts.begin(), std::string(member.key()));
    }
    return shape_of_fields();
}

bool JsonCells::names_own_cell(const RecordShape& shape) const {
    const std::size_t at = shape.roles.cell ? *shape.roles.cell : shape.roles.coordinates[0];
    const std::string key = column_key(shape.names[at]);
    const std::size_t last_break = key.find_last_of(".-");
    if (shape.roles.cell) {
        return is_cell_key(key) && read_written_cell(fields.texts[at]);
    }
    return shape.roles.required > 1 && (last_break == key.npos || is_cell_key(key.substr(0, last_break)));
}

bool JsonCells::is_list(const Node& node) {
    return node.is(Kind::array) && !is_cell_with_values(node) &&
           (node.size() == 0 || node.at(0).is_nested() ||
            (node.at(0).is(Kind::string) && is_written_cell(node.at(0))));
}

bool JsonCells::is_matrix(const Node& node) {
    return node.is(Kind::array) && node.size() > 0 && node.at(0).is(Kind::array) && node.at(0).size() > 0 &&
           !node.at(0).at(0).is_nested() &&
           (node.at(0).size() != 2 || !node.at(0).at(0).whole() || node.key().empty());
}

bool JsonCells::may_be_picture(const Node& node) {
    if (!is_matrix(node)) {
        return false;
    }
    std::vector<RowStart> starts;
    for (auto row = node.begin(); row != node.end() && starts.size() < most_judged_rows; ++row) {
        if ((*row).size() != node.at(0).size() || !(*row).at((*row).size() - 1).is(Kind::number)) {
            return false;
        }
        RowStart& start = starts.emplace_back();
        for (std::size_t i = 0; i < std::min(start.size(), (*row).size()); ++i) {
            start[i] = (*row).at(i).whole().value_or(0);
        }
    }
    return table::may_be_picture(starts, node.at(0).size());
}

bool JsonCells::is_keyed_by_cells(const Node& object) {
    return object.is(Kind::object) && object.size() > 0 &&
           object.at(0).key().find_first_of(",;") != std::string_view::npos &&
           read_written_cell(object.at(0).key());
}

bool JsonCells::is_keyed_by_ids(const Node& object) {
    if (!object.is(Kind::object) || object.size() < (is_plural_cell_key(object.key()) ? 1U : 2U)) {
        return false;
    }
    for (const Node& member : object) {
        const RecordShape* shape = member.is(Kind::object) &&
                                           (object.size() > 4 || !names_single_place(member.key())) &&
                                           !is_cell_key(fold_name(member.key()))
                                       ? shape_of(member)
                                       : nullptr;
        if (shape == nullptr || !names_own_cell(*shape)) {
            return false;
        }
    }
    return true;
}

bool JsonCells::is_cell(const Node& node) {
    if (node.is(Kind::object)) {
        const RecordShape* shape = shape_of(node);
        return shape != nullptr &&
               (shape->roles.cell ? read_written_cell(fields.texts[*shape->roles.cell]).has_value()
                                  : shape->roles.required > 1 || reading_->builder.declares_convention());
    }
    if (node.is(Kind::array) && !is_cell_with_values(node)) {
        return node.size() > 0 && node.at(0).whole() &&
               (node.size() > 1 ? node.at(1).whole().has_value() : reading_->builder.declares_convention());
    }
    return node.is(Kind::array) || is_written_cell(node);
}

bool JsonCells::holds_cells(const Node& node, int depth) {
    if (!node.is_nested() || depth > deepest_list ||
        (node.is(Kind::array) && node.size() > 0 && node.at(0).is(Kind::number))) {
        return false;
    }
    if (!node.key().empty() && names_no_cell(node.key()) && !is_plural_cell_key(node.key())) {
        return false;
    }
    if (node.size() == 0 || (reading_->options.grid && is_matrix(node))) {
        return node.size() > 0 || (node.is(Kind::array) && is_plural_cell_key(node.key()));
    }
    if (is_keyed_by_cells(node) || is_keyed_by_ids(node)) {
        return true;
    }
    for (const Node& child : node) {
        if ((node.is(Kind::array) && is_cell(child)) || holds_cells(child, depth + 1)) {
            return true;
        }
    }
    return false;
}

bool JsonCells::is_holder(const Node& object, bool is_at_top) {
    bool has_cells = false;
    for (const Node& member : object) {
        if (!holds_cells(member)) {
            continue;
        }
        // A cell's record may list its neighbours or its path, but those have no values of their own.
        const bool has_values =
            member.is(Kind::object) ||
            (member.size() > 0 && member.at(0).is(Kind::object) && member.at(0).size() > 2);
        if (is_plural_cell_key(member.key()) || (is_at_top && has_values && member.size() > 6)) {
            return true;
        }
        has_cells = true;
    }
    const RecordShape* shape = has_cells ? shape_of(object) : nullptr;
    return has_cells && (shape == nullptr || !names_own_cell(*shape));
}

} // namespace hexscope::io::table
