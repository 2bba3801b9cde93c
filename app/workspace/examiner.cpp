#include "workspace/examiner.hpp"

#include <hexscope/text.hpp>

namespace hexscope::workspace {

void Examiner::open(std::string bytes, std::string name, const Convention& form, const Document& map) {
    bytes_ = std::make_shared<const std::string>(std::move(bytes));
    name_ = std::move(name);
    check_as(form, map);
}

void Examiner::close() {
    jobs_->cancel(Lane::check);
    bytes_.reset();
    report_.reset();
    mismatch_.reset();
    index_ = 0;
}

void Examiner::check_as(const Convention& form, const Document& map) {
    if (&form != convention_) {
        mismatch_.reset();
        index_ = 0;
    }
    convention_ = &form;
    if (!bytes_) {
        return;
    }
    jobs_->start(
        Lane::check, "Checking the log",
        [this, bytes = bytes_, form = &form, map](Progress& progress) -> Finish {
            const auto ground = diagnose::ground_of(map);
            const diagnose::CheckOptions options{form, form->needs_fcc() ? Stacking::fcc() : map.stacking,
                                                 ground && !map.channels.empty() ? *ground : nullptr};
            return [this, report = diagnose::check_log(*bytes, options,
                                                       [&](double done) { return progress.report(done); })] {
                revision_ += mismatch_ ? 0 : 1;
                report_ = report;
                show(index_);
            };
        });
}

void Examiner::show(std::size_t index) {
    const std::size_t count = report_ && *report_ ? (*report_)->wrong.size() : 0;
    index_ = index < count ? index : 0;
    mismatch_ = count > 0 ? std::optional((*report_)->mismatch(index_)) : std::nullopt;
}

void Examiner::apply(const ShowMismatch& action) {
    show(action.index);
    ++revision_;
}

std::vector<Site> PairFitting::sites() const {
    std::vector<Site> cells;
    for (std::size_t i = 0; match() != nullptr && i < std::min<std::size_t>(pairs.size(), 3000); ++i) {
        if (const Result<Site> site = match()->form->read(pairs[i].cell)) {
            cells.push_back(*site);
        }
    }
    return cells;
}

PairFitting PairFitting::of(std::string text) {
    PairFitting fitting{std::move(text)};
    if (trim(fitting.text).empty()) {
        return fitting;
    }
    Result<diagnose::PairTable> table = diagnose::read_pairs(fitting.text);
    if (!table) {
        fitting.problems = {table.error().message()};
        return fitting;
    }
    fitting.pairs = std::move(table->pairs);
    fitting.problems = std::move(table->warnings);
    fitting.result = diagnose::identify(fitting.pairs);
    return fitting;
}

} // namespace hexscope::workspace
