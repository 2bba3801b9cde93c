#include "column.hpp"

#include "declared.hpp"
#include "palette_colors.hpp"
#include "roles.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/io/line_errors.hpp>
#include <hexscope/map/heading.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::io::table {
namespace {

/// What programs and spreadsheets write where a cell has no number.
bool is_missing(std::string_view word) {
    constexpr std::array<std::string_view, 7> words{"na", "n/a", "null", "nil", "none", "-", "—"};
    return std::ranges::count(words, word) > 0;
}

/// And where working one out failed, in any spreadsheet's language.
bool is_error_value(std::string_view word) {
    word.remove_prefix(word.find_first_of("+-") == 0 ? 1 : 0);
    constexpr std::array<std::string_view, 8> words{"nan", "nan(ind)", "inf", "infinity",
                                                    "∞",   "#n/a",     "#nv", "#n/d"};
    return std::ranges::count(words, word) > 0 || word.starts_with("err:") ||
           (word.size() > 2 && word[0] == '#' && (word.back() == '!' || word.back() == '?'));
}

std::optional<double> truth_of(std::string_view word) {
    if (word == "true" || word == "yes") {
        return 1;
    }
    return word == "false" || word == "no" ? std::optional(0.0) : std::nullopt;
}

bool is_all_digits(std::string_view text) { return text.find_first_not_of("0123456789") == text.npos; }

/// 007 and 0101 are codes, which a number could not give back.
bool has_leading_zero(std::string_view field) {
    return field.size() > 1 && field[0] == '0' && is_all_digits(field);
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

ColumnBuilder::ColumnBuilder(std::string name, char delimiter, ColumnPlan plan)
    : column_{{.name = std::move(name)}}, plan_(plan), reader_(delimiter, plan.decimal_mark),
      is_named_direction_(!plan.is_declared && is_direction_key(column_key(column_.channel.name))),
      is_text_(plan.has_text || plan.is_ambiguous || is_named_direction_) {}

Value ColumnBuilder::number_value(double number, std::string_view field) {
    const NumberRange so_far = range_.value_or(NumberRange{number, number});
    range_ = {std::min(so_far.low, number), std::max(so_far.high, number)};
    has_dialling_code_ = has_dialling_code_ || (field[0] == '+' && field.size() > 3);
    has_measure_ = has_measure_ || number < 0 || (field[0] == '+' && !is_all_digits(field.substr(1)));
    return column_.channel.numbers.add(number);
}

Value ColumnBuilder::text_value(std::string_view text, Coord line) {
    const auto [value, is_new] = names_.add(text);
    if (!is_new) {
        return value;
    }
    if (all_are_headings_) {
        const std::optional<Heading> heading = parse_heading(text);
        all_are_headings_ = heading && (is_named_direction_ || (heading->kind != Heading::Kind::number &&
                                                                heading->kind != Heading::Kind::step));
    }
    const bool is_numeral = text.find_first_not_of(numeral_marks) == text.npos;
    if (is_numeral) {
        reader_.real(text, line);
    }
    numerals_ += is_numeral || is_quantity(text) ? 1 : 0;
    if (!is_numeral && !first_word_) {
        first_word_ = LineNote{line, std::string(text)};
    }
    return value;
}

Value ColumnBuilder::word_value(std::string_view field, bool literal, Coord line) {
    const std::string word = literal ? "literal" : fold_name(field);
    if (const std::optional<double> truth = truth_of(word)) {
        return number_value(*truth, field);
    }
    if (word.empty()) {
        return no_value;
    }
    if (is_missing(word) || is_error_value(word)) {
        std::optional<LineNote>& first = is_missing(word) ? first_gap_ : first_error_;
        first = first.value_or(LineNote{line, std::string(field)});
        return no_value;
    }
    has_late_text_ = range_ || first_gap_ || first_error_;
    is_text_ = true;
    return text_value(field, line);
}

void ColumnBuilder::set(std::size_t row, std::string_view field, bool literal, Coord line) {
    if (row < column_.values.size()) {
        first_repeat_ = first_repeat_.value_or(line);
        return;
    }
    while (column_.values.size() < row) {
        column_.values.push_back(no_value);
    }
    if (is_text_) {
        const bool may_be_degrees =
            is_named_direction_ && reader_.expects_decimal_commas() && !is_unit_step(field);
        const std::optional<double> degrees =
            may_be_degrees ? NumberReader(';').real(field, line) : std::nullopt;
        column_.values.push_back(degrees ? text_value(format_number(*degrees), line)
                                         : text_value(field, line));
        return;
    }
    const std::optional<double> number =
        literal || has_leading_zero(field) ? std::nullopt : reader_.real(field, line);
    column_.values.push_back(number ? number_value(*number, field) : word_value(field, literal, line));
}

std::optional<ColumnPlan> ColumnBuilder::better_plan() const {
    ColumnPlan plan = plan_;
    const bool needs_text = has_late_text_ || (has_dialling_code_ && !has_measure_);
    plan.has_text = plan.has_text || needs_text;
    plan.is_ambiguous = (!is_text_ || plan.is_ambiguous) && !plan.has_text && reader_.ambiguity();
    const char mark = plan.is_mark_given || (is_text_ && !plan_.is_ambiguous) ? '\0' : reader_.better_mark();
    plan.decimal_mark = mark != 0 ? mark : plan.decimal_mark;
    return needs_text || mark != 0 || plan.is_ambiguous != plan_.is_ambiguous ? std::optional(plan)
                                                                              : std::nullopt;
}

/// Among words, a number is read only by a search, which takes any point for a decimal one.
std::optional<LineNote> ColumnBuilder::ambiguity() const {
    if (const std::optional<LineNote> number = reader_.ambiguity(); number && !is_named_direction_) {
        return LineNote{number->line, ambiguous_number(number->reason)};
    }
    if (const std::optional<LineNote> number = reader_.grouped_by_point(); number && is_text_) {
        return LineNote{number->line, quote(number->reason) +
                                          " has a thousands mark, which is not read in a column with words"};
    }
    return std::nullopt;
}

std::optional<LineNote> ColumnBuilder::remark() const {
    if (const std::optional<LineNote>& gap = first_error_ ? first_error_ : first_gap_; gap && !is_text_) {
        return LineNote{
            gap->line,
            fmt::format("{} in column {} is no finite number, so cells like this have no value there",
                        quote(gap->reason), quote(name()))};
    }
    if (const std::optional<LineNote> number = reader_.decimal_comma_among_commas(); number && !is_text_) {
        return LineNote{
            number->line,
            quote(number->reason) +
                " is read as one number with a decimal comma, though commas also separate the columns"};
    }
    if (first_word_ && !all_are_headings_ && 2 * numerals_ >= names_.size() && !plan_.is_declared &&
        !plan_.is_ambiguous) {
        return LineNote{first_word_->line,
                        fmt::format("{} is not a plain number, so all of column {} is read as names",
                                    quote(first_word_->reason), quote(name()))};
    }
    return std::nullopt;
}

void ColumnBuilder::add_to(Table& table) const {
    TableColumn& column = table.columns.emplace_back(column_);
    Channel& channel = column.channel;
    channel.kind = ChannelKind::number;
    channel.range = is_text_ ? NumberRange{} : range_.value_or(NumberRange{});
    if (is_text_) {
        const bool are_arrows = all_are_headings_ && (is_named_direction_ || names_.size() > 1);
        const bool are_few = names_.size() <= max_categories && !plan_.is_ambiguous;
        channel.palette = names_.palette();
        channel.kind = are_few ? ChannelKind::category : ChannelKind::text;
        channel.kind = are_arrows ? ChannelKind::direction : channel.kind;
        if (const std::string key = fold_name(name());
            !plan_.is_declared && (key == "color" || key == "colour")) {
            take_css_colors(channel);
        }
    }

    if (std::optional<LineNote> note = remark()) {
        table.doubts.push_back(std::move(*note));
    }
    if (first_repeat_) {
        table.doubts.push_back(
            {*first_repeat_,
             fmt::format("the record has {} twice, and only the first is read", quote(name()))});
    }
    if (const std::optional<LineNote> number = ambiguity()) {
        channel.doubt = doubt_at(table, *number);
        if (plan_.is_ambiguous) {
            table.guesses.push_back(
                {Guess::Of::decimal_mark, number->line,
                 fmt::format("column {} is read as text, since {}", quote(name()), number->reason)});
        }
    } else if (first_error_ && !is_text_) {
        channel.doubt = doubt_at(
            table,
            {first_error_->line,
             fmt::format("{} in column {} is not finite, or is an error; write a number there, or nothing",
                         quote(first_error_->reason), quote(name()))});
    }
    if (const auto declared = std::ranges::find(table.declared.channels, name(), &Channel::name);
        declared != table.declared.channels.end()) {
        apply_declared(*declared, column);
    }
}

std::string doubt_at(const Table& table, const LineNote& note) {
    // A doubt is saved with the map, where the folders of this computer have no place.
    return error_at_line(note.line, note.reason).at(path_text(to_path(table.name).filename())).message();
}

bool passes_for_number(std::string_view field) {
    const std::string word = fold_name(field);
    return word.empty() || truth_of(word) || is_missing(word) || is_error_value(word) ||
           (!has_leading_zero(field) && NumberReader(',').real(field, 0));
}

} // namespace hexscope::io::table
