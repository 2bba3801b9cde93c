#include "read_values.hpp"

#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <cmath>

namespace hexscope::diagnose {
namespace {

constexpr Coord max_steps = 100'000;
constexpr Coord max_plane_radius = 1'000;
constexpr Coord max_lattice_radius = 50;

using Inputs = ShortList<const json::Node*, 3>;

Result<std::string_view> word_in(const json::Node& node) {
    return node.is(json::Kind::string) ? Result<std::string_view>(node.text())
                                       : Error::of(ErrorCode::syntax, "expected a name");
}

/// Sets `value` from the field, if there is one.
template <typename T, typename Read>
Status read_field(const json::Node* field, std::string_view label, T& value, Read read) {
    if (field != nullptr) {
        const auto result = read(*field);
        if (!result) {
            return result.error().at(quote(label));
        }
        value = *result;
    }
    return Success{};
}

/// Reads a name, and looks it up with `find`.
template <typename Find>
auto by_name(Find find) {
    return [find](const json::Node& node) -> decltype(find("")) {
        HEXSCOPE_TRY(word, word_in(node));
        return find(word);
    };
}

Result<Orientation> find_orientation(std::string_view word) {
    const std::string top = fold_name(word);
    if (!top.starts_with("point") && !top.starts_with("flat")) {
        return Error::of(ErrorCode::syntax, "expected pointy or flat");
    }
    return top.starts_with("flat") ? Orientation::flat : Orientation::pointy;
}

Result<Op> find_op(std::string_view word) {
    const std::string folded = fold_name(word);
    const std::string_view wanted = folded == "neighbours" ? "neighbors"
                                    : folded == "centre"   ? "center"
                                                           : std::string_view(folded);
    const auto found = std::ranges::find(ops, wanted, &OpRow::name);
    if (found == ops.end()) {
        return Error::of(ErrorCode::unknown_name,
                         fmt::format("unknown op {}; choose from {}", quote(word), list_ops()));
    }
    return found->op;
}

/// Fills a question from a record's fields.
class QuestionReader {
public:
    QuestionReader(const json::Node& record, Question& question) : record_(record), question_(question) {}

    Status fill() {
        HEXSCOPE_CHECK(read_conventions());
        HEXSCOPE_CHECK(split_inputs());
        switch (question_.op) {
        case Op::distance: return read_cells(2, 2);
        case Op::line:
        case Op::path: return read_ends();
        case Op::ring:
        case Op::fov: return read_circle();
        case Op::rotate: return read_turn();
        case Op::pick:
        case Op::center: return read_pixels();
        case Op::index: return read_storage();
        case Op::neighbors:
        case Op::convert: break;
        }
        HEXSCOPE_CHECK(read_cells(1, 1));
        if (question_.first_site().layer != 0 && !question_.answer_convention->has_layer()) {
            return Error::of(ErrorCode::invalid_argument,
                             fmt::format("{} coordinates have no layer", question_.answer_convention->name));
        }
        return Success{};
    }

private:
    template <typename T, typename Read>
    Status optional(std::string_view label, T& value, Read read) const {
        return read_field(record_.find(label), label, value, read);
    }

    template <typename T, typename Read>
    Status required(std::string_view label, T& value, Read read) const {
        if (record_.find(label) == nullptr) {
            return Error::of(ErrorCode::syntax, fmt::format("{} needs {}", name(question_.op), quote(label)));
        }
        return optional(label, value, read);
    }

    [[nodiscard]] auto as_cell() const {
        return [this](const json::Node& node) { return cell_in(node, *question_.convention); };
    }

    [[nodiscard]] Coord radius_limit() const {
        return question_.convention->has_layer() ? max_lattice_radius : max_plane_radius;
    }

    Status read_conventions() {
        const Op op = question_.op;
        HEXSCOPE_CHECK(optional("coords", question_.convention, by_name(find_convention)));
        question_.answer_convention = question_.convention;
        if (op == Op::convert) {
            HEXSCOPE_CHECK(optional("from", question_.convention, by_name(find_convention)));
            HEXSCOPE_CHECK(record_.find("from") != nullptr &&
                                   question_.convention != question_.answer_convention
                               ? optional("to", question_.answer_convention, by_name(find_convention))
                               : required("to", question_.answer_convention, by_name(find_convention)));
        }
        if (!question_.stacking->is_fcc() &&
            (question_.convention->needs_fcc || question_.answer_convention->needs_fcc)) {
            return Error::of(ErrorCode::invalid_argument, "FCC coordinates exist only in the fcc stacking");
        }
        if (question_.convention->has_layer() && (op == Op::pick || op == Op::center || op == Op::index)) {
            return Error::of(ErrorCode::invalid_argument,
                             fmt::format("{} works in the plane, but {} coordinates have layers", name(op),
                                         question_.convention->name));
        }
        question_.layout.orientation = question_.convention->orientation();
        return Success{};
    }

    Status split_inputs() {
        const json::Node* in = record_.find("in");
        if (in == nullptr) {
            if (question_.op == Op::convert || record_.find("from") == nullptr ||
                record_.find("to") == nullptr) {
                return Error::of(ErrorCode::syntax, R"(the record has no "in")");
            }
            inputs_ = {record_.find("from"), record_.find("to")};
            return Success{};
        }
        const bool lists_numbers = in->size() > 1 && in->at(0).is(json::Kind::number);
        if (!in->is(json::Kind::array) ||
            (lists_numbers && (question_.op == Op::pick || question_.convention->axes.size() > 1))) {
            inputs_ = {in};
            return Success{};
        }
        for (std::size_t i = 0; i < in->size() && in->size() <= 3; ++i) {
            inputs_.push_back(&in->at(i));
        }
        return Success{};
    }

    /// The field, or else a bare number after the cells, as a function's arguments are often logged.
    const json::Node* field_or_last_input(std::string_view label, std::size_t most_cells) {
        const std::size_t count = inputs_.size();
        const bool is_not_a_cell = count > most_cells || question_.convention->axes.size() > 1;
        if (record_.find(label) != nullptr || count < 2 || !is_not_a_cell ||
            !inputs_[count - 1]->is(json::Kind::number)) {
            return record_.find(label);
        }
        const json::Node* last = inputs_[count - 1];
        inputs_ = count == 2 ? Inputs{inputs_[0]} : Inputs{inputs_[0], inputs_[1]};
        return last;
    }

    Status read_cells(std::size_t least, std::size_t most) {
        if (inputs_.size() < least || inputs_.size() > most) {
            return Error::of(ErrorCode::syntax,
                             fmt::format(R"("in" must hold {} for {})",
                                         count_of(static_cast<Coord>(least), "cell"), name(question_.op)));
        }
        HEXSCOPE_CHECK(read_field(inputs_[0], "in", question_.first, as_cell()));
        return read_field(inputs_.size() > 1 ? inputs_[1] : nullptr, "in", question_.second, as_cell());
    }

    Status read_ends() {
        HEXSCOPE_CHECK(read_cells(2, 2));
        Coord limit = max_steps;
        if (question_.op == Op::path) {
            HEXSCOPE_CHECK(read_cost_map());
            limit = question_.cost_map->contains ? max_steps : radius_limit();
        }
        if (question_.stacking->distance(question_.first_site(), question_.second_site()) > limit) {
            return Error::of(ErrorCode::too_large,
                             fmt::format("the ends are past the limit of {} apart", count_of(limit, "step")));
        }
        return Success{};
    }

    Status read_radius(Coord limit) {
        const json::Node* radius = field_or_last_input("radius", 1);
        HEXSCOPE_CHECK(radius == nullptr ? required("radius", question_.radius, whole_in)
                                         : read_field(radius, "radius", question_.radius, whole_in));
        if (question_.radius < 0 || question_.radius > limit) {
            return Error::of(ErrorCode::out_of_range,
                             fmt::format("the radius must be from 0 to {}", with_commas(limit)));
        }
        return Success{};
    }

    Status read_circle() {
        HEXSCOPE_CHECK(read_radius(radius_limit()));
        HEXSCOPE_CHECK(read_cells(1, 1));
        return question_.op == Op::fov ? read_cost_map() : Success{};
    }

    Status read_cost_map() {
        HEXSCOPE_TRY(own, cost_map_in(record_, *question_.convention));
        const auto& cost_map = question_.cost_map = own ? own : question_.cost_map;
        const bool is_path = question_.op == Op::path;
        if (!cost_map) {
            return Error::of(
                ErrorCode::syntax,
                fmt::format(R"({} needs {}: in the record, in a "map" record above it, or from --map)",
                            name(question_.op), is_path ? R"("costs" or "walls")" : R"("walls")"));
        }
        return Success{};
    }

    Status read_turn() {
        Turn& turn = question_.turn;
        Coord turns = 1;
        HEXSCOPE_CHECK(read_field(field_or_last_input("turns", 2), "turns", turns, whole_in));
        const std::string_view pivot = record_.find("pivot") != nullptr    ? "pivot"
                                       : record_.find("center") != nullptr ? "center"
                                                                           : "about";
        question_.second = question_.convention->write({});
        HEXSCOPE_CHECK(read_cells(1, record_.find(pivot) != nullptr ? 1 : 2));
        HEXSCOPE_CHECK(optional(pivot, question_.second, as_cell()));
        HEXSCOPE_CHECK(optional("axis", turn.axis, by_name(find_axis)));
        if (turn.axis != layer_axis && !(question_.convention->has_layer() && question_.stacking->is_fcc())) {
            return Error::of(ErrorCode::invalid_argument, "only the fcc lattice has this axis");
        }
        turn.degrees = turns % 12 * (record_.find("axis") != nullptr ? turn.axis.degrees : 60);
        HEXSCOPE_CHECK(optional("degrees", turn.degrees, whole_in));
        turn.degrees %= 360;
        if (turn.degrees % turn.step() != 0) {
            return Error::of(ErrorCode::invalid_argument,
                             fmt::format("turns about this axis are multiples of {}°", turn.step()));
        }
        return Success{};
    }

    Status read_pixels() {
        PixelLayout& layout = question_.layout;
        HEXSCOPE_CHECK(required("size", layout.size, real_in));
        HEXSCOPE_CHECK(optional("origin", layout.origin, point_in));
        HEXSCOPE_CHECK(read_field(record_.find("yup"), "y_up", layout.y_up, flag_in));
        HEXSCOPE_CHECK(optional("orientation", layout.orientation, by_name(find_orientation)));
        if (layout.size < 1e-50 ||
            std::max({layout.size, std::abs(layout.origin.x), std::abs(layout.origin.y)}) > 1e50) {
            return Error::of(ErrorCode::out_of_range,
                             "the size must be from 1e-50 to 1e50, and the origin within 1e50");
        }
        if (question_.op == Op::center) {
            return read_cells(1, 1);
        }
        if (inputs_.size() != 1) {
            return Error::of(ErrorCode::syntax, R"("in" must hold 1 point for pick)");
        }
        HEXSCOPE_CHECK(read_field(inputs_[0], "in", question_.pixel, point_in));
        return pick(question_.pixel, layout) ? Status(Success{}) : out_of_range_error();
    }

    Status read_storage() {
        bool inverse = false;
        HEXSCOPE_CHECK(required("layout", question_.storage, by_name(find_layout)));
        HEXSCOPE_CHECK(read_radius(max_coordinate));
        HEXSCOPE_CHECK(optional("inverse", inverse, flag_in));
        if (inverse && inputs_.size() != 1) {
            return Error::of(ErrorCode::syntax, R"("in" must hold 1 index)");
        }
        return inverse ? read_field(inputs_[0], "in", question_.slot, whole_in) : read_cells(1, 1);
    }

    const json::Node& record_;
    Question& question_;
    Inputs inputs_;
};

} // namespace

Status read_record(const json::Node& object, Record& record) {
    HEXSCOPE_TRY(op, by_name(find_op)(*object.find("op")));
    record.question.op = op;
    HEXSCOPE_CHECK(QuestionReader(object, record.question).fill());
    const json::Node* got = object.find("got");
    if (got == nullptr) {
        return Error::of(ErrorCode::syntax, R"(the record has no "got")");
    }
    record.got = answer_in(*got, record.question);
    return Success{};
}

} // namespace hexscope::diagnose
