#include "read_values.hpp"

#include <hexscope/notation/cell_text.hpp>

#include <map>
#include <set>

namespace hexscope::diagnose {
namespace {

Result<std::set<Site>> sites_in(const json::Node* list, const Convention& convention) {
    std::set<Site> sites;
    if (list == nullptr) {
        return sites;
    }
    Cells cells;
    HEXSCOPE_CHECK(add_cells(*list, convention, cells));
    for (const Coordinates& cell : cells) {
        HEXSCOPE_TRY(site, convention.read(cell));
        sites.insert(site);
    }
    return sites;
}

/// The cell and the cost in `"3,-1": 2`, `[[3,-1], 2]`, `[3,-1,2]` or `{"x":3,"y":-1,"cost":2}`.
Result<std::pair<Site, const json::Node*>> priced_site(const json::Node& entry,
                                                       const Convention& convention) {
    const json::Node* cost = nullptr;
    Result<Coordinates> numbers = Coordinates{};
    if (!entry.is_nested()) {
        HEXSCOPE_TRY(site, parse_cell(entry.key(), convention));
        return std::pair{site, &entry};
    }
    if (entry.is(json::Kind::object)) {
        cost = entry.find("cost");
        numbers = numbers_in(entry.find("cell") != nullptr ? *entry.find("cell") : entry, convention);
    } else if (entry.size() >= 2) {
        cost = &entry.at(entry.size() - 1);
        numbers = entry.size() == 2 ? numbers_in(entry.at(0), convention)
                                    : leading_numbers(entry, entry.size() - 1, convention);
    }
    if (cost == nullptr || !numbers) {
        return numbers ? Error::of(ErrorCode::syntax, "expected a cell and its cost") : numbers.error();
    }
    HEXSCOPE_TRY(site, convention.read(*numbers));
    return std::pair{site, cost};
}

using Costs = std::map<Site, std::optional<double>>;

Result<Costs> costs_in(const json::Node* list, const Convention& convention) {
    Costs costs;
    if (list == nullptr) {
        return costs;
    }
    if (!list->is_nested()) {
        return Error::of(ErrorCode::syntax, "expected a list of cells, each with its cost");
    }
    for (const json::Node& entry : *list) {
        HEXSCOPE_TRY(priced, priced_site(entry, convention));
        std::optional<double>& cost = costs[priced.first];
        if (!priced.second->is(json::Kind::null)) {
            HEXSCOPE_TRY(number, real_in(*priced.second));
            if (number < 0 || number > 1e100) {
                return Error::of(ErrorCode::out_of_range,
                                 "a cost must be from 0 to 1e100; give a wall null, or leave it out");
            }
            cost = number;
        }
    }
    return costs;
}

template <typename T>
Result<T> within(const char* field, Result<T> value) {
    return value ? std::move(value) : value.error().at(field);
}

} // namespace

Result<std::shared_ptr<const CostMap>> cost_map_in(const json::Node& record, const Convention& convention) {
    const json::Node* priced = record.find("costs") != nullptr ? record.find("costs") : record.find("cost");
    priced = priced != nullptr && priced->is(json::Kind::number) ? nullptr : priced;
    const json::Node* walled = record.find("walls");
    const json::Node* listed = record.find("cells");
    if (priced == nullptr && walled == nullptr && listed == nullptr) {
        return std::shared_ptr<const CostMap>();
    }
    HEXSCOPE_TRY(costs, within("costs", costs_in(priced, convention)));
    HEXSCOPE_TRY(walls, within("walls", sites_in(walled, convention)));
    HEXSCOPE_TRY(cells, within("cells", sites_in(listed, convention)));
    for (const Site site : cells) {
        costs.try_emplace(site, priced == nullptr ? std::optional(1.0) : std::nullopt);
    }
    for (const Site site : walls) {
        costs[site] = std::nullopt;
    }
    const bool has_edge = priced != nullptr || listed != nullptr;
    const auto known = std::make_shared<const Costs>(std::move(costs));
    CostMap cost_map;
    cost_map.cost = [known, has_edge](Site site) {
        const auto found = known->find(site);
        return found != known->end() ? found->second : has_edge ? std::nullopt : std::optional(1.0);
    };
    cost_map.is_wall = [opaque = std::move(walls)](Site site) { return opaque.contains(site); };
    if (has_edge) {
        cost_map.contains = [known](Site site) { return known->contains(site); };
    }
    return std::make_shared<const CostMap>(std::move(cost_map));
}

} // namespace hexscope::diagnose
