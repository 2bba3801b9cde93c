#pragma once

#include <map>
#include <string>
#include <vector>

namespace hexscope::app::codegen {

struct Item {
    std::string text;
    std::string name{};
};

/// What a template can ask for. Each is a list; one that is empty counts as false.
using Values = std::map<std::string, std::vector<Item>, std::less<>>;

/// Fills in one of the files in `templates`.
///
///     «axes»              The items, with commas between them
///     «axes|d$| + »       Each item in a pattern, with that between them; `lines` gives each a line. `$` is
///                         the item, `$name` its name and `$index` its place. A long list is wrapped
///     @let cell hex($)    Defines a value, and «cell q, r» gives hex(q, r)
///     @if NAME, @else, @end
///     @part KEY NAME...   Stays in the text: what follows is one function, which others call by those names
///
/// Requires a template that names only values that exist.
std::string expand(std::string_view pattern, Values values);

} // namespace hexscope::app::codegen
