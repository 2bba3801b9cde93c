#include "workspace/destination.hpp"

#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

namespace hexscope::workspace {

Result<Site> parse_destination(const Workspace& state, std::string_view text, const Convention& form) {
    text = trim(text);
    const std::size_t name_end = text.find_first_of(" :([");
    const Result<const Convention*> named = find_convention(text.substr(0, name_end));
    const bool has_name = named && name_end != std::string_view::npos;
    const Convention& used = has_name ? **named : form;
    if (used.needs_fcc && !state.stacking().is_fcc()) {
        return Error{"FCC coordinates need the fcc stacking"};
    }
    HEXSCOPE_TRY(site,
                 parse_cell(has_name ? text.substr(name_end + (text[name_end] == ':' ? 1 : 0)) : text, used));
    return used.has_layer() ? site : in_layer(site.cell(), state.implied_layer());
}

} // namespace hexscope::workspace
