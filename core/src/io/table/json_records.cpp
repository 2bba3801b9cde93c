#include "formats.hpp"
#include "json_text.hpp"

#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::io::table {
namespace {

/// How far lists of cells, and the objects within a record, may nest.
constexpr int deepest_nesting = 4;

/// Our own export lists its channels, which keeps their order, and keeps names such as "007" from being
/// numbers.
void declare_channels(std::string_view list, TableBuilder& builder) {
    for (JsonCursor channels(list);
         channels.next() && channels.value().starts_with('{') && !builder.failure();) {
        std::map<std::string_view, std::string> about;
        for (JsonCursor members(channels.value()); members.next();) {
            about[members.key()] = json_plain_text(members.value());
        }
        const std::string& kind = about[R"("kind")"];
        if (!kind.empty() && !about[R"("name")"].empty()) {
            builder.declare_column(about[R"("name")"],
                                   kind != name(ChannelKind::number) && kind != name(ChannelKind::tile));
        }
    }
}

class JsonReader {
public:
    JsonReader(const Piece& piece, Reading& reading, const char* start)
        : piece_(piece), reading_(reading), counted_(start), reported_(start) {}

    /// An error's place is its line.
    Status read(std::string_view value, int depth = 0);

    Coord line_at(const char* place) {
        reading_.line +=
            place >= counted_ ? std::count(counted_, place, '\n') : -std::count(place, counted_, '\n');
        counted_ = place;
        return reading_.line;
    }

    Error fault_at(const char* place) {
        const std::string_view rest = piece_.text.substr(place - piece_.text.data());
        const std::string_view near = trim(rest.substr(0, rest.find('\n')));
        return {near.empty() ? "not valid JSON: it ends too soon"
                             : fmt::format("not valid JSON, or cut short, at {}", quote(near)),
                fmt::format("line {}", line_at(place))};
    }

private:
    Status read_list(std::string_view list, int depth);
    Status read_object(std::string_view object, int depth);
    Status read_holder(std::string_view object, std::string_view list, int depth);
    Status read_keyed_cells(std::string_view object);
    Status flatten(std::string_view container, const std::string& prefix, int depth);
    Status keep_going(const char* place);
    bool take_settings(Coord line);
    bool add_named(RowSource source);
    void add_unnamed(RowSource source);

    const Piece& piece_;
    Reading& reading_;
    const char* counted_;
    const char* reported_;
    NamedFields record_;
};

Status JsonReader::keep_going(const char* place) {
    constexpr std::ptrdiff_t bytes_between_reports = 1 << 18;
    if (reading_.builder.failure()) {
        return *reading_.builder.failure();
    }
    if (place - reported_ > bytes_between_reports) {
        reported_ = place;
        if (!piece_.go_on(place - piece_.text.data())) {
            reading_.builder.give_up(cancelled_error());
            return cancelled_error();
        }
    }
    return Success{};
}

Status JsonReader::flatten(std::string_view container, const std::string& prefix, int depth) {
    JsonCursor parts(container);
    while (parts.next()) {
        std::string name = container[0] == '{' ? prefix + json_plain_text(parts.key()) : "";
        if (parts.value().starts_with('{') && depth < deepest_nesting && container[0] == '{') {
            HEXSCOPE_CHECK(flatten(parts.value(), name + '.', depth + 1));
        } else if (record_.names.size() < 2 * max_table_columns) {
            record_.add(std::move(name), json_plain_text(parts.value()));
        }
    }
    return parts.fault() != nullptr ? Status(fault_at(parts.fault())) : Success{};
}

/// Removes them from the record, but for the frame, which a record with a cell reads for itself.
bool JsonReader::take_settings(Coord line) {
    bool found = false;
    for (std::size_t i = record_.names.size(); i-- > 0;) {
        const std::string key = fold_name(record_.names[i]);
        if (reading_.builder.apply_setting(key, record_.texts[i], line)) {
            found = true;
            if (!is_frame_key(key)) {
                record_.names.erase(record_.names.begin() + static_cast<std::ptrdiff_t>(i));
                record_.texts.erase(record_.texts.begin() + static_cast<std::ptrdiff_t>(i));
            }
        }
    }
    return found;
}

bool JsonReader::add_named(RowSource source) {
    RecordShape* shape = reading_.shape_of(record_.names, [&](const std::vector<std::string>& keys) {
        const RoleLimits limits = reading_.builder.limits();
        std::optional<std::size_t> first_cell;
        for (std::size_t i = keys.size(); i-- > 0;) {
            if (!is_direction_key(keys[i]) && read_written_cell(record_.texts[i])) {
                first_cell = i;
                if (keys[i] == "cell") {
                    return std::optional(with_values({.cell = i}, keys, limits));
                }
            }
        }
        const std::optional<Roles> roles = find_roles(keys, limits);
        const bool is_weak =
            !roles || (roles->cell ? !read_written_cell(record_.texts[*roles->cell]) : roles->required < 2);
        return is_weak && first_cell ? with_values({.cell = first_cell}, keys, limits) : roles;
    });
    if (shape != nullptr) {
        reading_.builder.add_record(*shape, record_.views(), source);
    }
    return shape != nullptr;
}

void JsonReader::add_unnamed(RowSource source) {
    RecordShape* shape = reading_.shape_of(record_.names, [&](const std::vector<std::string>& keys) {
        Roles roles = unnamed_roles(keys.size(), reading_.builder.limits());
        roles.axes = unnamed_axes(roles.coordinates.size());
        return std::optional(roles);
    });
    reading_.builder.add_record(*shape, record_.views(), source);
}

Status JsonReader::read_list(std::string_view list, int depth) {
    JsonCursor elements(list);
    while (elements.next()) {
        HEXSCOPE_CHECK(read(elements.value(), depth + 1));
    }
    return elements.fault() != nullptr ? Status(fault_at(elements.fault())) : Success{};
}

/// The object's other members may name the convention, the lattice and the frame.
Status JsonReader::read_holder(std::string_view object, std::string_view list, int depth) {
    JsonCursor members(object);
    while (members.next()) {
        if (members.key() == R"("channels")" && is_list(members.value())) {
            declare_channels(members.value(), reading_.builder);
        }
        if (members.value().starts_with('[') || members.value().starts_with('{')) {
            continue;
        }
        const std::string key = fold_name(json_plain_text(members.key()));
        const std::string text = json_plain_text(members.value());
        const Coord line = line_at(members.key().data());
        if (!reading_.builder.apply_setting(key, text, line) && (key == "coords" || key == "lattice")) {
            const Error why = key == "coords" ? find_convention(text).error() : Stacking::parse(text).error();
            return why.at(fmt::format("line {}", line));
        }
    }
    return members.fault() != nullptr ? fault_at(members.fault()) : read(list, depth + 1);
}

/// A dictionary such as {"(3, -1)": "grass"} or {"3,-1": {"cost": 2}}.
Status JsonReader::read_keyed_cells(std::string_view object) {
    JsonCursor members(object);
    while (members.next()) {
        const std::string_view value = members.value();
        HEXSCOPE_CHECK(keep_going(value.data()));
        record_.clear();
        record_.add("cell", json_plain_text(members.key()));
        if (value.starts_with('{')) {
            HEXSCOPE_CHECK(flatten(value, "", 0));
        } else {
            record_.add("value", json_plain_text(value));
        }
        const std::string_view whole(members.key().data(), value.data() + value.size());
        add_named(piece_.source(line_at(whole.data()), whole));
    }
    return members.fault() != nullptr ? Status(fault_at(members.fault())) : Success{};
}

Status JsonReader::read_object(std::string_view object, int depth) {
    std::optional<std::string_view> other_list;
    std::optional<bool> is_keyed;
    for (JsonCursor members(object); members.next();) {
        const bool holds_cells = members.value().starts_with('{') || is_list(members.value());
        if (holds_cells && fold_name(members.key()) == R"("cells")") {
            return read_holder(object, members.value(), depth);
        }
        if (!other_list && is_list(members.value())) {
            other_list = members.value();
        }
        if (!is_keyed) {
            is_keyed = members.key().find(',') != object.npos && read_written_cell(members.key());
        }
    }
    if (is_keyed.value_or(false)) {
        return read_keyed_cells(object);
    }
    record_.clear();
    HEXSCOPE_CHECK(flatten(object, "", 0));
    const Coord line = line_at(object.data());
    const bool has_settings = take_settings(line);
    if (add_named(piece_.source(line, object))) {
        return Success{};
    }
    if (other_list) {
        return read_holder(object, *other_list, depth);
    }
    if (!has_settings) {
        reading_.builder.skip(line, R"(the record has neither a "cell" nor coordinates such as "q" and "r")");
    }
    return Success{};
}

Status JsonReader::read(std::string_view value, int depth) {
    HEXSCOPE_CHECK(keep_going(value.data()));
    if (depth > deepest_nesting) {
        reading_.builder.skip(line_at(value.data()), "it is nested too deeply to be a record");
        return Success{};
    }
    if (value.starts_with('{')) {
        return read_object(value, depth);
    }
    if (is_list(value)) {
        return read_list(value, depth);
    }
    record_.clear();
    if (value.starts_with('[')) {
        HEXSCOPE_CHECK(flatten(value, "", 0));
        add_unnamed(piece_.source(line_at(value.data()), value));
    } else {
        record_.add("cell", json_plain_text(value));
        add_named(piece_.source(line_at(value.data()), value));
    }
    return Success{};
}

} // namespace

void read_json_line(const Piece& piece, std::string_view line, Reading& reading) {
    JsonReader reader(piece, reading, line.data());
    const std::size_t length = json_length(line);
    const bool is_whole = length > 0 && line.find_first_not_of(" \t,", length) == line.npos;
    const Status status =
        is_whole ? reader.read(line.substr(0, length)) : reader.fault_at(line.data() + length);
    if (!status) {
        reading.builder.skip(reading.line, status.error().cause);
    }
}

void read_json(const Piece& piece, Reading& reading) {
    JsonReader reader(piece, reading, piece.text.data());
    for (std::string_view rest = skip_json_filler(trim(piece.text)); !rest.empty();) {
        // A value without an end is read all the same, to find the place where it goes wrong.
        const std::size_t length = json_length(rest);
        const Status status = rest.starts_with('[') || rest.starts_with('{')
                                  ? reader.read(length == 0 ? rest : rest.substr(0, length))
                                  : reader.fault_at(rest.data());
        if (!status || length == 0) {
            reading.builder.give_up(status ? reader.fault_at(rest.data()) : status.error());
            return;
        }
        rest = skip_json_filler(rest.substr(length));
    }
}

} // namespace hexscope::io::table
