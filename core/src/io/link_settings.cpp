#include "link_settings.hpp"

#include <hexscope/io/text_codecs.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace hexscope::io {

std::vector<LinkSetting> settings_of(const LinkKind& kind) {
    const LinkKind implied = LinkKind::named(kind.name, kind.runs);
    std::vector<LinkSetting> settings{
        {"runs", "string", std::string(name(kind.runs))},
        {"adds", "float", kind.adds != 0 ? format_number(kind.adds) : ""},
        {"blocks", "bool", kind.blocks ? "true" : ""},
        {"cost", "float", kind.cost ? format_number(*kind.cost) : ""},
        {"look", "string", std::string(kind.look != implied.look ? name(kind.look) : "")},
        {"color", "string", kind.color != implied.color ? format_color(kind.color) : ""}};
    std::erase_if(settings, [](const LinkSetting& setting) { return setting.value.empty(); });
    return settings;
}

Result<LinkKind>
link_kind_from(std::string kind_name,
               const std::function<std::string(std::string_view, std::string_view)>& setting) {
    const auto refuse = [known_as = quote(kind_name)](std::string_view cause) {
        return Error::of(ErrorCode::syntax, fmt::format("the kind of link {} {}", known_as, cause));
    };
    const std::string runs = setting("runs", "string");
    if (runs != name(LinkRun::along) && runs != name(LinkRun::across)) {
        return refuse(R"(needs "runs": "along" or "across")");
    }
    LinkKind kind = LinkKind::named(std::move(kind_name),
                                    runs == name(LinkRun::along) ? LinkRun::along : LinkRun::across);
    kind.blocks = setting("blocks", "bool") == "true";
    if (const std::string text = setting("adds", "float"); !text.empty()) {
        HEXSCOPE_TRY(adds, parse_real(text));
        kind.adds = adds;
    }
    if (const std::string text = setting("cost", "float"); !text.empty()) {
        HEXSCOPE_TRY(cost, parse_real(text));
        kind.cost = cost;
    }
    const auto name_of = [](LinkLook look) { return name(look); };
    if (const std::string text = setting("look", "string"); !text.empty()) {
        const auto look = std::ranges::find(link_looks, text, name_of);
        if (look == link_looks.end()) {
            return refuse("has the unknown look " + quote(text) + "; choose from " +
                          join(link_looks, ", ", name_of));
        }
        kind.look = *look;
    }
    if (const std::string text = setting("color", "string"); !text.empty()) {
        if (!parse_color(text)) {
            return refuse("needs a color such as #5fa3d0");
        }
        kind.color = *parse_color(text);
    }
    HEXSCOPE_CHECK(kind.check());
    return kind;
}

Result<Link> link_between(std::string_view kind, Site from, Site to, const Convention& convention) {
    if (const std::optional<Link> link = Link::between(from, to)) {
        return *link;
    }
    return Error::of(
        ErrorCode::invalid_argument,
        fmt::format("the {} link from {} to {} joins cells that are not neighbours{}", quote(kind),
                    format_cell(from, convention), format_cell(to, convention),
                    from.layer != to.layer ? " in one layer" : " in " + std::string(convention.name)));
}

bool have_same_edges(const LinkSet& links, const LinkSet* other) {
    const ValueGrid theirs = other != nullptr ? other->grid : ValueGrid();
    return std::ranges::equal(links.grid.chunks(), theirs.chunks(), [](const auto& a, const auto& b) {
        return a.first == b.first && a.second->values == b.second->values;
    });
}

} // namespace hexscope::io
