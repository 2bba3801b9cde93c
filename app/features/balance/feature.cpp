#include "features/balance/balance_check.hpp"

namespace hexscope::app::balance {
namespace {

Frontiers frontiers_of(const Balance& balance) {
    constexpr Coord most_cells = 10'000;
    if (balance.owners.values.size() > most_cells) {
        return {};
    }
    std::map<std::pair<Coord, Value>, std::vector<Hex>> territories;
    balance.owners.values.for_each([&](Site site, Value owner) {
        if (owner <= balance.sides.size()) {
            territories[{site.layer, owner}].push_back(site.cell());
        }
    });
    Frontiers frontiers;
    for (const auto& [key, cells] : territories) {
        std::ranges::move(outlines(cells), std::back_inserter(frontiers[key.first]));
    }
    return frontiers;
}

} // namespace

void BalanceCheck::apply(const RemoveMarker& action) {
    workspace().edits().edit("Could not delete the marker", [&](Document& document) {
        if (action.index < document.markers.size()) {
            document.markers.erase(document.markers.begin() + static_cast<std::ptrdiff_t>(action.index));
        }
        return Success{};
    });
}

void BalanceCheck::update() {
    const OpenMap& map = workspace().map();
    if (!workspace().shows(balance_panel)) {
        workspace().jobs().cancel(measuring);
        measured_.reset();
        balance_.reset();
    } else if (std::exchange(measured_, map.revisions().committed) != map.revisions().committed) {
        const auto measure = [this, snapshot = map.committed()](Progress& progress) -> Finish {
            const Result<Balance> balance =
                measure_balance(snapshot, [&](double done) { return progress.report(done); });
            return [this, balance, frontiers = balance ? frontiers_of(*balance) : Frontiers()] {
                balance_ = balance;
                frontiers_ = frontiers;
                workspace().tints_changed();
            };
        };
        workspace().jobs().start(measuring, "Measuring the balance", measure);
    }
}

void BalanceCheck::add_marks(Marks& marks) const {
    if (!has_sides()) {
        return;
    }
    // The tint is faint, to let the terrain show, so lines part the territories too.
    const Slicing& slicing = workspace().slicing();
    if (const auto here = frontiers_.find(slicing.active);
        here != frontiers_.end() && slicing.family == Family::a) {
        add_outlines(here->second, here->first, workspace().theme().text, marks);
    }
    const auto sides = static_cast<Value>((*balance_)->sides.size());
    marks.legend.push_back({(*balance_)->owners.color(sides + 1), "contested"});
    marks.legend.push_back({(*balance_)->owners.color(sides + 2), "unreachable"});
}

void BalanceCheck::add_tints(std::vector<Tint>& tints) const {
    if (has_sides()) {
        tints.push_back({(*balance_)->owners, 0.3});
    }
}

void add_feature(Catalog& catalog) {
    catalog.add_state<BalanceCheck>();
    catalog.add_panel(balance_panel);
}

} // namespace hexscope::app::balance
