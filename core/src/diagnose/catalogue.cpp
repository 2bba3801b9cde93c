#include "flaw.hpp"

namespace hexscope::diagnose {

bool Flaw::touches(Op op) const {
    if (only) {
        return op == *only;
    }
    return read || write || mistake || gives || (pixel && (op == Op::pick || op == Op::center)) ||
           (rounds && (op == Op::pick || op == Op::line)) ||
           (distance && (op == Op::distance || op == Op::ring || op == Op::neighbors)) ||
           (neighbors && (op == Op::neighbors || op == Op::path));
}

void add_each_way(Flaws& flaws, Flaw flaw) {
    flaws.push_back(flaw);
    Flaw inward = flaw;
    inward.write = nullptr;
    inward.advice += " It happens only where the code takes cells in, or converts them to axial.";
    flaws.push_back(std::move(inward));
    flaw.read = nullptr;
    flaw.advice += " It happens only where the code gives cells back, or converts them from axial.";
    flaws.push_back(std::move(flaw));
}

Flaws catalogue(std::span<const Record> wrong, std::span<const Record> pixel_records) {
    Flaws flaws;
    add_turn_and_index_flaws(flaws);
    add_pixel_flaws(flaws, pixel_records);
    std::vector<const Convention*> seen;
    for (const Record& record : wrong) {
        for (const Convention* form : {record.question.form, record.question.answer_form}) {
            if (std::find(seen.begin(), seen.end(), form) != seen.end()) {
                continue;
            }
            seen.push_back(form);
            add_parity_flaws(flaws, *form);
            add_halving_flaws(flaws, *form);
            add_lattice_flaws(flaws, *form, *record.question.stacking);
            add_square_flaws(flaws, *form);
            add_swap_flaws(flaws, *form);
            add_convention_flaws(flaws, *form, ConventionGroup::plane);
            add_flip_flaws(flaws, *form);
            add_convention_flaws(flaws, *form, ConventionGroup::engine);
            add_rounding_flaws(flaws, *form);
        }
    }
    return flaws;
}

} // namespace hexscope::diagnose
