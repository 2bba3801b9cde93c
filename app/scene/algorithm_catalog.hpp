#pragma once

#include "workspace/algorithm_setup.hpp"

#include <span>

namespace hexscope::scene {

/// An algorithm tool, as its panel presents it.
struct AlgorithmEntry {
    workspace::Algorithm algorithm;
    const char* name;
    const char* summary;
};

/// In the order of `Algorithm`.
std::span<const AlgorithmEntry> algorithm_catalog();

} // namespace hexscope::scene
