#include <hexscope/detail/coded_steps.hpp>

#include <algorithm>
#include <cmath>

namespace hexscope::detail {

const CodedSteps::Page& CodedSteps::page(Site site) const {
    static const Page unlinked{};
    const Page* found = pages_.find(site);
    return found != nullptr ? *found : unlinked;
}

void CodedSteps::set(Site site, unsigned way, Code code) {
    const Site next = in_layer(site.cell() + directions[way], site.layer);
    pages_.page(pages_.touch(next))[page_slot(next)][way] = code;
    pages_.page(pages_.touch(site))[page_slot(site)][(way + 3) % 6] = code;
}

CodedSteps::Code CodedSteps::code_for(const StepEffect& effect) {
    most_added_ = std::max(most_added_, effect.adds == std::floor(effect.adds) ? effect.adds : HUGE_VAL);
    const auto code = static_cast<Code>(std::ranges::find(effects_, effect) - effects_.begin());
    if (static_cast<std::size_t>(code) == effects_.size() && code != Code::unlisted) {
        effects_.push_back(effect);
    }
    return code;
}

} // namespace hexscope::detail
