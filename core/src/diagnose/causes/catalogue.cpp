#include "known_cause.hpp"

namespace hexscope::diagnose {

bool KnownCause::touches(Op op) const {
    if (only) {
        return op == *only;
    }
    return read || write || mistake || gives || (pixel && (op == Op::pick || op == Op::center)) ||
           (rounds && (op == Op::pick || op == Op::line)) ||
           (distance && (op == Op::distance || op == Op::ring || op == Op::neighbors)) ||
           (neighbors && (op == Op::neighbors || op == Op::path));
}

void add_each_way(KnownCauses& causes, KnownCause cause) {
    causes.push_back(cause);
    KnownCause inward = cause;
    inward.write = nullptr;
    inward.advice += " It happens only where the code takes cells in, or converts them to axial.";
    causes.push_back(std::move(inward));
    cause.read = nullptr;
    cause.advice += " It happens only where the code gives cells back, or converts them from axial.";
    causes.push_back(std::move(cause));
}

KnownCauses catalogue(std::span<const Record> wrong, std::span<const Record> pixel_records) {
    KnownCauses causes;
    add_turn_and_index_causes(causes);
    add_pixel_causes(causes, pixel_records);
    std::vector<const Convention*> seen;
    for (const Record& record : wrong) {
        for (const Convention* convention : {record.question.convention, record.question.answer_convention}) {
            if (std::find(seen.begin(), seen.end(), convention) != seen.end()) {
                continue;
            }
            seen.push_back(convention);
            add_parity_causes(causes, *convention);
            add_halving_causes(causes, *convention);
            add_lattice_causes(causes, *convention, *record.question.stacking);
            add_square_causes(causes, *convention);
            add_swap_causes(causes, *convention);
            add_convention_causes(causes, *convention, ConventionGroup::plane);
            add_flip_causes(causes, *convention);
            add_convention_causes(causes, *convention, ConventionGroup::engine);
            add_rounding_causes(causes, *convention);
        }
    }
    return causes;
}

} // namespace hexscope::diagnose
