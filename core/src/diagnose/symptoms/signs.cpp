// What is wrong with an answer that is one number, cell or pixel.

#include "signs.hpp"

#include "answers/judge.hpp"
#include "answers/pixels.hpp"
#include "words.hpp"

#include <hexscope/hex/rotation.hpp>

#include <cmath>

namespace hexscope::diagnose {
struct Amount {
    double number;
};
} // namespace hexscope::diagnose

template <>
struct fmt::formatter<hexscope::diagnose::Amount> : fmt::formatter<std::string> {
    template <typename Context>
    auto format(hexscope::diagnose::Amount amount, Context& context) const {
        return amount.number == 1 ? fmt::format_to(context.out(), "one")
                                  : fmt::format_to(context.out(), "{:.6g}", amount.number);
    }
};

namespace hexscope::diagnose {
namespace {

/// To a few digits, so that answers which were printed short still agree.
double rounded_to(double number, double parts) { return std::round(number * parts) / parts + 0.0; }

void add_number_signs(const Record& record, const Answer& right, Signs& signs) {
    static constexpr SignKind high{"The {0} is {1:.10g}, where {2:.10g} is right.", "The {0} is {3} too high",
                                   "The answer is too high, by {0:.6g} to {1:.6g},"};
    static constexpr SignKind low{high.one, "The {0} is {3} too low",
                                  "The answer is too low, by {0:.6g} to {1:.6g},"};
    static constexpr SignKind fraction{high.one, "The {0} is not a whole number of steps"};
    static constexpr SignKind times{high.one, "The {0} is {3:.4g} times the right one", {}, true};
    const std::string_view what = name(record.question.op());
    const double got = *record.got.number;
    const double step = record.question.world->rules.step.value_or(1);
    const double error = rounded_to(got - *right.number, 1000);
    const bool is_whole = std::abs(got / step - std::round(got / step)) < 0.004;
    const SignKind& kind = !is_whole ? fraction : error > 0 ? high : low;
    signs.add(kind, is_whole ? std::abs(error) : 0, what, got, *right.number, Amount{std::abs(error)});
    if (*right.number != 0) {
        signs.add(times, rounded_to(got / *right.number, 200), what, got, *right.number, got / *right.number);
    }
}

void add_center_signs(const Record& record, Point right, Signs& signs) {
    static constexpr std::string_view one =
        "The centre is at {0:.15g},{1:.15g}, where {2:.15g},{3:.15g} is right.";
    static constexpr SignKind in_x{one, "The centre's x is {4:.4g} off, and its y is right,",
                                   "The centre's x is off by {0:.4g} to {1:.4g}, and its y is right,"};
    static constexpr SignKind in_y{one, "The centre's y is {5:.4g} off, and its x is right,",
                                   "The centre's y is off by {0:.4g} to {1:.4g}, and its x is right,"};
    static constexpr SignKind in_both{one, "The centre is off by {4:.4g},{5:.4g}",
                                      "The centre is off along both x and y, by {0:.4g} to {1:.4g} in all,"};
    const PixelLayout& layout = record.question.world->layout;
    const Point got = *record.got.pixel;
    const double parts = inner_size(layout) < 4 ? 100 : center_slack(got, layout) > 0.9 ? 1 : 2;
    const Point error = got - right;
    const bool is_x_right = is_near(got, {right.x, got.y}, layout);
    const bool is_y_right = is_near(got, {got.x, right.y}, layout);
    const double detail = is_y_right ? error.x : is_x_right ? error.y : std::hypot(error.x, error.y);
    signs.add(is_y_right   ? in_x
              : is_x_right ? in_y
                           : in_both,
              rounded_to(detail, parts), rounded_to(got.x, 1000), rounded_to(got.y, 1000),
              rounded_to(right.x, 1000), rounded_to(right.y, 1000), error.x, error.y);
}

void add_turn_signs(const Record& record, Site got, Signs& signs) {
    static constexpr SignKind angle{"It turns by {0}°, not {1}°.", "The turn is {2}° too far",
                                    "The turn has the wrong angle"};
    static constexpr SignKind backward{angle.one, "The turn goes the wrong way", {}, true};
    static constexpr SignKind unturned{"It does not turn at all.", "The cell is not turned at all", {}, true};
    static constexpr SignKind apart{"The cell was {0} from the pivot, and is now {1}.",
                                    "The turn changes the cell's distance from the pivot"};
    static constexpr SignKind between{
        "The cell is at the right distance from the pivot, but no turn takes it there.",
        "The cell is at the right distance from the pivot, but where no turn takes it,"};
    const Question& question = record.question;
    const World& world = *question.world;
    const Site pivot = question.second_site();
    for (Coord degrees = 0; degrees < 360; degrees += question.turn.step()) {
        if (turn_site(*world.stacking, question.first_site(), {question.turn.axis, degrees}, pivot) == got) {
            const Coord asked = floor_mod(question.turn.degrees, 360);
            signs.add(angle, real(floor_mod(degrees - asked, 360)), degrees, asked,
                      floor_mod(degrees - asked, 360));
            if (degrees == 0 || degrees + asked == 360) {
                signs.add(degrees == 0 ? unturned : backward, 0, degrees, asked);
            }
            return;
        }
    }
    const Coord before = world.distance(question.first_site(), pivot);
    const Coord after = world.distance(got, pivot);
    signs.add(before == after ? between : apart, 0, before, after);
}

void add_pick_signs(const Record& record, Site got, Site right, Signs& signs) {
    static constexpr SignKind beside{"It picks {0}, the {2} neighbour of the right cell, {1}.",
                                     "The pick is the {2} neighbour of the right cell",
                                     "The pick is a neighbour of the right cell, on one side or another,"};
    static constexpr SignKind far{"It picks {0}, {2} steps from the right cell, {1}.",
                                  "The pick is {2} steps from the right cell",
                                  "The pick is {0} to {1} steps from the right cell"};
    const World& world = *record.question.world;
    const Hex step = got.cell() - right.cell();
    const auto side = static_cast<std::size_t>(std::ranges::find(directions, step) - directions.begin());
    if (side < directions.size()) {
        signs.add(beside, static_cast<double>(side), record.got.cells[0], world.convention->write(right),
                  compass_name(side, world.layout.orientation));
    } else {
        signs.add(far, real(length(step)), record.got.cells[0], world.convention->write(right), length(step));
    }
}

void add_number_by_number(const Record& record, const Coordinates& right, Signs& signs) {
    static constexpr std::string_view one = "It gives {0}, where {1} is right.";
    static constexpr std::array<SignKind, 4> by_axis{
        {{one, "{2} is {3} off", "The first number is off, by {0} to {1},"},
         {one, "{2} is {3} off", "The second number is off, by {0} to {1},"},
         {one, "{2} is {3} off", "The third number is off, by {0} to {1},"},
         {one, "{2} is {3} off", "The fourth number is off, by {0} to {1},"}}};
    static constexpr SignKind exchanged{one, "The first two numbers have changed places", {}, true};
    const Coordinates& got = record.got.cells[0];
    for (std::size_t axis = 0; axis < right.size(); ++axis) {
        if (const double error = real(got[axis]) - real(right[axis]); error != 0) {
            signs.add(by_axis[axis], error, got, right,
                      fmt::format("The answer's {}", record.question.world->answer_convention->axes[axis]),
                      error);
        }
    }
    if (right.size() > 1 && got[0] == right[1] && got[1] == right[0]) {
        signs.add(exchanged, 0, got, right);
    }
}

void add_single_signs(const Record& record, Signs& signs) {
    static constexpr SignKind none{"It gives nothing, where {0} is right.",
                                   "There is no answer, though there must be one,"};
    static constexpr SignKind off_board{
        "It gives {0}, but there is no such cell or index.",
        "There is an answer, though the cell is off the board or does not exist,"};
    static constexpr SignKind beyond{"It picks {0}, but the pixel is off the board.",
                                     "A cell is picked, though the pixel is off the board,"};
    static constexpr SignKind no_cell{"{0} is no cell: its numbers break the rule of {1} coordinates.",
                                      "The answer's numbers are no cell in {1} coordinates"};
    const auto& [question, got] = record;
    const Answer right = solve(question);
    const Op op = question.op();
    if (got.is_none() || right.is_none()) {
        signs.add(got.is_none()    ? none
                  : op == Op::pick ? beyond
                                   : off_board,
                  0, answer_text(got.is_none() ? right : got));
    } else if (got.number) {
        add_number_signs(record, right, signs);
    } else if (got.pixel) {
        add_center_signs(record, *right.pixel, signs);
    } else if (op == Op::convert || op == Op::index) {
        add_number_by_number(record, right.cells[0], signs);
    } else if (const Result<Site> site = question.world->convention->read(got.cells[0]); !site) {
        signs.add(no_cell, 0, got.cells[0], question.world->convention->name);
    } else if (op == Op::rotate) {
        add_turn_signs(record, *site, signs);
    } else {
        add_pick_signs(record, *site, question.world->convention->read_unchecked(right.cells[0]), signs);
    }
}

} // namespace

void Signs::find(const Record& record, bool has_words) {
    static constexpr SignKind fraction{"It gives {0}, which is not whole.", "A cell's numbers are not whole"};
    static constexpr SignKind unreadable{"The answer is not of the kind that {0} gives.",
                                         "The answer is not of the kind that {0} gives"};
    static constexpr SignKind other{"The {0} is not the right one.", "The {0} is not the right one"};
    all.clear();
    has_words_ = has_words;
    const Op op = record.question.op();
    if (record.got.is_malformed) {
        record.got.fractions.empty() ? add(unreadable, 0, name(op))
                                     : add(fraction, 0, has_words ? answer_text(record.got) : "");
    } else {
        (is_set_op(op)    ? add_set_signs
         : op == Op::line ? add_line_signs
         : op == Op::path ? add_path_signs
                          : add_single_signs)(record, *this);
    }
    if (std::ranges::all_of(all, [](const Sign& sign) { return sign.kind->is_summary; })) {
        add(other, 0, name(op));
    }
}

} // namespace hexscope::diagnose
