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

void BalanceCheck::apply(const LightHolding& action) {
    chosen_ = action.label;
    find_lit_sites();
}

const Balance::Holding* BalanceCheck::lit() const {
    if (!has_sides()) {
        return nullptr;
    }
    const std::vector<Balance::Holding>& holdings = (*balance_)->holdings;
    const auto chosen = std::ranges::find(holdings, chosen_, &Balance::Holding::label);
    return chosen != holdings.end() ? &*chosen : verdict_.holding ? &holdings[*verdict_.holding] : nullptr;
}

void BalanceCheck::find_lit_sites() {
    constexpr std::size_t most_sites = 3000;
    constexpr Coord most_searched = 300'000;
    lit_sites_.clear();
    if (lit() == nullptr || (*balance_)->owners.values.size() > most_searched) {
        return;
    }
    (*balance_)->owners.values.for_each([&, holding = lit()](Site site, Value) {
        if (lit_sites_.size() < most_sites && has_holding(workspace().map().shown(), *holding, site)) {
            lit_sites_.push_back(site);
        }
    });
}

void BalanceCheck::map_opened() {
    workspace().jobs().cancel(measuring);
    balance_.reset();
    chosen_.clear();
}

void BalanceCheck::update() {
    const OpenMap& map = workspace().map();
    if (!workspace().shows(balance_panel)) {
        workspace().jobs().cancel(measuring);
        measured_.reset();
        balance_.reset();
        lit_sites_.clear();
    } else if (measured_ != map.revisions().shown && !workspace().jobs().is_running(measuring)) {
        // A stroke that is still under the mouse counts. The next measurement waits, so that one ends.
        measured_ = map.revisions().shown;
        const auto measure = [this, snapshot = map.shown()](Progress& progress) -> Finish {
            const Result<Balance> balance =
                measure_balance(snapshot, [&](double done) { return progress.report(done); });
            return [this, balance, frontiers = balance ? frontiers_of(*balance) : Frontiers()] {
                balance_ = balance;
                frontiers_ = frontiers;
                verdict_ = balance ? judge_balance(*balance) : Verdict{};
                find_lit_sites();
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
    for (const Site site : lit_sites_) {
        const Channel& owners = (*balance_)->owners;
        marks.marks.push_back({{site}, MarkShape::outline, owners.color(owners.values.get(site)), 3, 0.8});
    }
    if (!lit_sites_.empty()) {
        marks.legend.push_back({{}, "outlined: " + shortened(lit()->label, 24)});
    }
    const auto sides = static_cast<Value>((*balance_)->sides.size());
    marks.legend.push_back({(*balance_)->owners.color(sides + 1), "contested"});
    marks.legend.push_back({(*balance_)->owners.color(sides + 2), "unreachable"});
}

void BalanceCheck::add_tints(std::vector<Tint>& tints) const {
    if (has_sides()) {
        tints.push_back({(*balance_)->owners, 0.25});
    }
}

void add_feature(Catalog& catalog) {
    catalog.add_state<BalanceCheck>();
    catalog.add_panel(balance_panel);
}

} // namespace hexscope::app::balance
