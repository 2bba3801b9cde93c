#include "workspace/examiner.hpp"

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
            const auto ground = diagnose::cost_map_of(map);
            const diagnose::CheckOptions options{form, form->needs_fcc ? Stacking::fcc() : map.stacking,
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

} // namespace hexscope::workspace
