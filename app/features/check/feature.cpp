#include "features/check/log_check.hpp"

#include <hexscope/io/text_decoder.hpp>

#include <numbers>
#include <set>

namespace hexscope::embedded {
std::string_view sample_log();
}

namespace hexscope::app::check {
namespace {

/// A pixel of `PixelLayout{top}` as a place in space, which is always pointy. Empty if it is out of range.
std::optional<Place> place_of_pixel(Point pixel, Orientation top) {
    const PixelLayout layout{top};
    const std::optional<Hex> cell = pick(pixel, layout);
    if (!cell) {
        return std::nullopt;
    }
    const Point middle = center(*cell, layout);
    const Vector offset = Vector{pixel.x - middle.x, pixel.y - middle.y, 0} * std::numbers::inv_sqrt3;
    const double turn = top == Orientation::flat ? -std::numbers::pi / 6 : 0;
    return Place{in_layer(*cell, 0),
                 {offset.x * std::cos(turn) - offset.y * std::sin(turn),
                  offset.x * std::sin(turn) + offset.y * std::cos(turn), 0}};
}

void add_mismatch(const diagnose::Mismatch& mismatch, const Theme& colors, Marks& marks) {
    constexpr std::size_t most_cells = 5000;
    const Color right = colors.axes[3];
    const auto sorted = [&](std::span<const Site> sites) {
        sites = sites.first(std::min(sites.size(), most_cells));
        return std::set<Site>(sites.begin(), sites.end());
    };
    const std::set<Site> ours = sorted(mismatch.ours.sites);
    for (const Site wall : sorted(mismatch.walls)) {
        marks.marks.push_back({{wall}, MarkShape::tint, colors.muted, 1, 0.6});
    }
    for (const Site site : ours) {
        marks.marks.push_back({{site}, MarkShape::ghost, right, 0.2, 0.8});
    }
    const std::set<Site> theirs = sorted(mismatch.theirs.sites);
    for (const Site site : theirs) {
        if (!ours.contains(site)) {
            marks.marks.push_back({{site}, MarkShape::ghost, colors.error, 0.6, 0.8});
            marks.marks.push_back({{site}, MarkShape::dot, colors.error});
        }
    }
    const bool is_set = mismatch.op == diagnose::Op::neighbors || mismatch.op == diagnose::Op::ring ||
                        mismatch.op == diagnose::Op::fov;
    for (const Site site : ours) {
        if (is_set && !theirs.contains(site)) {
            marks.marks.push_back({{site}, MarkShape::outline, colors.ghost, 3, 0.8});
        }
    }
    if (mismatch.op == diagnose::Op::line || mismatch.op == diagnose::Op::path) {
        add_route(mismatch.theirs.sites, colors.error, marks);
    }
    for (const Site site : mismatch.inputs) {
        marks.marks.push_back({{site}, MarkShape::outline, colors.selection, 3, 0.8});
    }
    for (const auto& [pixel, color] : {std::pair{mismatch.pixel, colors.selection},
                                       {mismatch.ours.pixel, right},
                                       {mismatch.theirs.pixel, colors.error}}) {
        if (const auto place = pixel ? place_of_pixel(*pixel, mismatch.orientation) : std::nullopt) {
            marks.marks.push_back({*place, MarkShape::point, color, 1, 0, " "});
        }
    }
    marks.legend = {{colors.selection, "asked about"},
                    {right, "the right answer"},
                    {colors.error, is_set ? "extra in yours" : "your answer"}};
    if (is_set) {
        marks.legend.push_back({colors.ghost, "missing from yours"});
    }
}

FeatureInput log_input(std::string text) {
    const auto bytes = std::make_shared<const std::string>(std::move(text));
    return {[bytes](const DataSource& source) { return ShowLog{bytes, source}; }};
}

Result<FeatureInput> read_log(const std::string& bytes, const io::ReadOptions& options) {
    HEXSCOPE_TRY(text, io::to_utf8(bytes, options.encoding));
    return log_input(std::move(text));
}

ShowMismatch mismatch_beside(Coord change, const Workspace& state) {
    const auto& check = state.feature<LogCheck>();
    const Coord count = std::ssize((*check.report())->wrong);
    return {static_cast<std::size_t>(floor_mod(static_cast<Coord>(check.index()) + change, count))};
}

} // namespace

LogCheck::LogCheck(Workspace& owner) : Feature(owner) {
    routes().add<ShowLog, OpenSampleLog, CheckAs, ShowMismatch>(*this);
}

void LogCheck::apply(const ShowLog& action) {
    if (action.source.is_update && has_log()) {
        bytes_ = action.bytes;
        check();
        return;
    }
    close();
    bytes_ = action.bytes;
    workspace().dispatch(ShowPanel{&check_panel});
    const Convention* given = action.source.convention;
    apply(CheckAs{given != nullptr ? given : workspace().display().convention});
    workspace().opening().choose_views_for_data();
}

void LogCheck::apply(const OpenSampleLog& /*action*/) {
    workspace().prompts().after_saving_edits([this] {
        workspace().opening().open(log_input(std::string(embedded::sample_log())), "Sample bug log",
                                   &hexscope::convention("odd-r"));
    });
}

void LogCheck::close() {
    workspace().jobs().cancel(checking);
    bytes_.reset();
    report_.reset();
    choose(0);
}

void LogCheck::apply(const CheckAs& action) {
    if (std::exchange(convention_, action.convention) != action.convention) {
        mismatch_.reset();
        index_ = 0;
    }
    workspace().settings().label_as(*convention_);
    if (has_log()) {
        check();
    }
}

void LogCheck::check() {
    const auto work = [this, bytes = bytes_, used = convention_,
                       map = workspace().map().committed()](Progress& progress) -> Finish {
        const auto costs = diagnose::cost_map_of(map);
        const diagnose::CheckOptions options{used, used->needs_fcc ? Stacking::fcc() : map.stacking,
                                             costs && !map.channels.empty() ? *costs : nullptr};
        return [this, report = diagnose::check_log(*bytes, options,
                                                   [&](double done) { return progress.report(done); })] {
            const bool is_first = !mismatch_;
            report_ = report;
            choose(index_);
            if (is_first) {
                bring_into_view();
            }
        };
    };
    workspace().jobs().start(checking, "Checking the log", work);
}

void LogCheck::choose(std::size_t index) {
    const std::size_t count = report_ && *report_ ? (*report_)->wrong.size() : 0;
    index_ = index < count ? index : 0;
    mismatch_ = count > 0 ? std::optional((*report_)->mismatch(index_)) : std::nullopt;
}

void LogCheck::apply(const ShowMismatch& action) {
    choose(action.index);
    bring_into_view();
}

void LogCheck::bring_into_view() {
    if (!mismatch_) {
        return;
    }
    workspace().settings().label_as(*convention_, mismatch_->orientation);
    std::vector<Site> sites = mismatch_->inputs;
    sites.insert(sites.end(), mismatch_->ours.sites.begin(), mismatch_->ours.sites.end());
    // A wild answer would shrink the right one to a dot.
    for (const Site site : mismatch_->theirs.sites) {
        if (sites.empty() || workspace().stacking().distance(site, sites.front()) < 200) {
            sites.push_back(site);
        }
    }
    workspace().views().zoom_to(sites);
}

void LogCheck::add_marks(Marks& marks) const {
    if (workspace().shows(check_panel) && mismatch_) {
        add_mismatch(*mismatch_, workspace().theme(), marks);
    }
}

void add_feature(Catalog& catalog) {
    catalog.add_state<LogCheck>();
    catalog.add_panel(check_panel);
    const auto is_log = [](const std::string& bytes) { return diagnose::looks_like_log(bytes); };
    catalog.readers.push_back({.recognises = is_log, .read = read_log, .can_be_watched = true});

    CommandList& list = catalog.commands;
    list.start_group("File", 10);
    list.add("Open the sample bug log", "", OpenSampleLog{});
    list.start_group("Run", 0, [](const Workspace& state) {
        return state.shows(check_panel) && state.feature<LogCheck>().mismatch();
    });
    list.add("Previous wrong answer", "Left", std::bind_front(mismatch_beside, -1));
    list.add("Next wrong answer", "Right", std::bind_front(mismatch_beside, 1));
}

} // namespace hexscope::app::check
