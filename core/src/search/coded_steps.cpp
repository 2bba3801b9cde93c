#include <hexscope/detail/coded_steps.hpp>

#include <algorithm>
#include <cmath>
#include <span>

namespace hexscope::detail {

const CodedSteps::Page& CodedSteps::page(Site site) const {
    static const Page unlinked{};
    const Page* found = pages_.find(site);
    return found != nullptr ? *found : unlinked;
}

void CodedSteps::set(Site site, unsigned way, Code code) {
    const Site next = in_layer(site.cell() + directions[way], site.layer);
    pages_.page(pages_.touch(next))[page_slot(next)][(way + 3) % 6] = code;
    pages_.page(pages_.touch(site))[page_slot(site)][way] = code;
}

CodedSteps::Code CodedSteps::code_for(const StepEffect& effect) {
    const auto is_whole = [&] { return effect.adds * parts_ == std::floor(effect.adds * parts_); };
    while (parts_ < 16 && !is_whole()) {
        parts_ *= 2;
    }
    most_added_ = std::max(most_added_, is_whole() ? effect.adds : HUGE_VAL);
    auto code = static_cast<std::size_t>(Code::blocked);
    if (!effect.blocks) {
        const auto listed = std::span(effects_).first(listed_);
        code = std::ranges::find(listed, effect) - listed.begin();
        if (static_cast<Code>(code) == Code::blocked) {
            return Code::unlisted;
        }
        listed_ = std::max(listed_, code + 1);
    }
    effects_[code] = effect;
    return static_cast<Code>(code);
}

} // namespace hexscope::detail
