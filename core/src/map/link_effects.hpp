#pragma once

#include <hexscope/detail/coded_steps.hpp>
#include <hexscope/map/links.hpp>

namespace hexscope {

/// Those that have links, and change some cost.
std::vector<LinkSet> links_with_effect(const std::vector<LinkSet>& links);

detail::StepEffect effect_on(std::span<const LinkSet> links, Link link);

detail::CodedSteps code_steps(std::span<const LinkSet> links);

} // namespace hexscope
