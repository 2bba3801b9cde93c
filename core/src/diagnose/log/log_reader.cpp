#include "log_reader.hpp"

#include "read_values.hpp"

#include <hexscope/text.hpp>

namespace hexscope::diagnose {
namespace {

SkippedLine why_not_a_record(std::string_view line, json::Tree& tree) {
    const auto has = [&](std::string_view text) { return line.find(text) != line.npos; };
    if (!has("\"op\"") && !has("'op'") && !has("\"got\"") && !trim(line).starts_with('{')) {
        return {0, "not a record", false};
    }
    if (!tree.parse(line.substr(std::min(line.find('{'), line.size()))).fault) {
        return {0, R"(the record has no "op")", has("\"got\"")};
    }
    return {0, has("'op'") ? "not JSON, which needs double quotes" : "not valid JSON on one line", true};
}

} // namespace

const json::Node* LogReader::find_record(std::string_view line) {
    // The text before a record may have braces of its own.
    constexpr int most_tries = 8;
    std::size_t start = line.find('{');
    for (int tries = 0; start != line.npos && tries < most_tries; ++tries) {
        if (!tree_.parse(line.substr(start)).fault && tree_.root().find("op") != nullptr) {
            return &tree_.root();
        }
        start = line.find('{', start + 1);
    }
    return nullptr;
}

std::variant<Record, MapLine, SkippedLine> LogReader::read(std::string_view line,
                                                           const std::shared_ptr<const CostMap>& map) {
    const json::Node* object = find_record(line);
    if (object == nullptr) {
        return why_not_a_record(line, tree_);
    }
    if (line.find("\"op\"") != line.rfind("\"op\"")) {
        return SkippedLine{0, "there is more than one record; put each on a line of its own", true};
    }
    if (fold_name(object->find("op")->text()) == "map") {
        const auto cost_map = cost_map_in(*object, *options_.convention);
        if (cost_map && *cost_map) {
            return MapLine{*cost_map};
        }
        return SkippedLine{
            0, cost_map ? R"(a map needs "costs", "walls" or "cells")" : cost_map.error().message(), true,
            cost_map ? ErrorCode::syntax : cost_map.error().code};
    }
    Record record{{.convention = options_.convention, .stacking = &options_.stacking, .cost_map = map}, {}};
    if (const Status status = read_record(*object, record); !status) {
        return SkippedLine{0, status.error().message(), true, status.error().code};
    }
    return record;
}

std::string_view take_line(std::string_view& rest) {
    const auto ends_line = [](char c) { return c == '\n' || c == '\r'; };
    const std::string_view line(rest.begin(), std::find_if(rest.begin(), rest.end(), ends_line));
    rest.remove_prefix(line.size());
    rest.remove_prefix(rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest.size()));
    return line;
}

} // namespace hexscope::diagnose
