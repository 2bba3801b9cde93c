#include "column.hpp"

#include "roles.hpp"

#include <hexscope/map/heading.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::io::table {
namespace {

/// What programs and spreadsheets write where there is no finite number.
bool is_gap(std::string_view word) {
    constexpr std::array<std::string_view, 20> gaps{
        "nan",  "-nan",     "na",        "n/a", "#n/a",    "null",    "nil",   "none",  "-", "inf",
        "-inf", "infinity", "-infinity", "∞",   "#div/0!", "#value!", "#num!", "#ref!", "—", "+inf"};
    return std::find(gaps.begin(), gaps.end(), word) != gaps.end();
}

constexpr std::string_view numeral_marks = "-+0123456789.,";

/// "1.5 kg", "40%" or "$3".
bool is_quantity(std::string_view text) {
    for (const std::string_view currency : {"$", "€", "£"}) {
        if (text.starts_with(currency)) {
            return text.find_first_not_of(numeral_marks, currency.size()) == text.npos;
        }
    }
    const std::size_t unit = text.find_first_not_of(numeral_marks);
    return unit != 0 && unit != text.npos &&
           (text.substr(unit) == "%" || (text[unit] == ' ' && text.size() - unit <= 5));
}

/// Where commas mark decimals, "22,5" is degrees, but "1,0" is still a step.
bool is_unit_step(std::string_view field) {
    return field == "1,0" || field == "0,1" || field == "-1,0" || field == "-1,1" || field == "0,0";
}

} // namespace

ColumnBuilder::ColumnBuilder(std::string name, bool is_text)
    : column_{{.name = std::move(name)}},
      is_named_direction_(is_direction_key(column_key(column_.channel.name))),
      is_text_(is_text || is_named_direction_) {}

Value ColumnBuilder::number_value(double number) {
    const NumberRange so_far = range_.value_or(NumberRange{number, number});
    range_ = {std::min(so_far.low, number), std::max(so_far.high, number)};
    return column_.channel.numbers.add(number);
}

Value ColumnBuilder::text_value(std::string_view text, Coord line) {
    const auto [value, is_new] = names_.add(text);
    if (!is_new) {
        return value;
    }
    if (all_are_headings_) {
        const std::optional<Heading> heading = parse_heading(text);
        all_are_headings_ = heading && (is_named_direction_ || (heading->form != Heading::Form::number &&
                                                                heading->form != Heading::Form::step));
    }
    const bool is_numeral = text.find_first_not_of(numeral_marks) == text.npos;
    numerals_ += is_numeral || is_quantity(text) ? 1 : 0;
    if (!is_numeral && !first_word_) {
        first_word_ = LineNote{line, std::string(text)};
    }
    return value;
}

Value ColumnBuilder::word_value(std::string_view field, bool literal, Coord line) {
    const std::string word = literal ? "literal" : fold_name(field);
    if (word == "true" || word == "yes" || word == "false" || word == "no") {
        return number_value(word == "true" || word == "yes" ? 1 : 0);
    }
    if (word.empty()) {
        return no_value;
    }
    if (is_gap(word)) {
        first_gap_ = first_gap_.value_or(LineNote{line, std::string(field)});
        return no_value;
    }
    has_late_text_ = range_ || first_gap_;
    is_text_ = true;
    return text_value(field, line);
}

void ColumnBuilder::set(std::size_t row, std::string_view field, bool literal, Coord line,
                        NumberReader& reader) {
    if (field.empty() || row < column_.values.size()) {
        return;
    }
    while (column_.values.size() < row) {
        column_.values.push_back(no_value);
    }
    if (is_text_) {
        const bool may_be_degrees =
            is_named_direction_ && reader.expects_decimal_commas() && !is_unit_step(field);
        const std::optional<double> degrees = may_be_degrees ? reader.real(field, line) : std::nullopt;
        column_.values.push_back(degrees ? text_value(format_number(*degrees), line)
                                         : text_value(field, line));
        return;
    }
    const std::optional<double> number = literal ? std::nullopt : reader.real(field, line);
    column_.values.push_back(number ? number_value(*number) : word_value(field, literal, line));
}

TableColumn ColumnBuilder::column() const {
    TableColumn column = column_;
    Channel& channel = column.channel;
    if (!is_text_) {
        channel.kind = ChannelKind::number;
        channel.range = range_.value_or(NumberRange{});
        return column;
    }
    channel.palette = names_.palette();
    channel.kind = names_.size() <= max_categories ? ChannelKind::category : ChannelKind::text;
    if (all_are_headings_ && (is_named_direction_ || names_.size() > 1)) {
        channel.kind = ChannelKind::direction;
    }
    return column;
}

std::optional<LineNote> ColumnBuilder::doubt() const {
    if (!is_text_ && first_gap_) {
        return LineNote{
            first_gap_->line,
            fmt::format("{} in column {} is no finite number, so cells like this have no value there",
                        quote(first_gap_->reason), quote(name()))};
    }
    if (first_word_ && !all_are_headings_ && 2 * numerals_ >= names_.size()) {
        return LineNote{first_word_->line,
                        fmt::format("{} is not a plain number, so all of column {} is read as names",
                                    quote(first_word_->reason), quote(name()))};
    }
    return std::nullopt;
}

} // namespace hexscope::io::table
