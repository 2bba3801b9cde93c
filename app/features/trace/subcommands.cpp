#include "cli/cell_io.hpp"
#include "cli/command_line.hpp"
#include "features/trace/trace_browser.hpp"

#include <hexscope/io/json_writer.hpp>
#include <hexscope/io/line_errors.hpp>
#include <hexscope/notation/cell_text.hpp>

#include <fmt/format.h>

#include <sstream>

namespace hexscope::app::trace {
namespace {

Result<std::size_t> find_frame(const io::Timeline& timeline, Coord number) {
    const std::optional<std::size_t> frame = timeline.frame_at(number);
    const Coord last = timeline.number(timeline.frame_count() - 1);
    if (!frame || number > last) {
        return Error::of(ErrorCode::out_of_range,
                         fmt::format("there is no {} {}; they run from {} to {}", timeline.frame_word(),
                                     number, timeline.number(0), last),
                         timeline.table().name);
    }
    return *frame;
}

struct Listing {
    Coord number;
    io::Moment moment;
    const Convention* convention = nullptr;
};

std::string frame_json(const Listing& listing) {
    const auto& [number, moment, convention] = listing;
    io::json::Writer out;
    const auto cell = [write = convention->write](Site site) { return write(site); };
    const auto write_entity = [&](const io::Entity& entity) {
        out.object([&] {
            out.member("id", entity.id);
            out.member("cell", cell(entity.site));
            out.key("fields").object([&] {
                for (const io::EntityField& field : entity.fields) {
                    std::visit([&](const auto& value) { out.member(field.name, value); }, field.value);
                }
            });
        });
    };
    const auto write_list = [&](const io::CellList& list) {
        out.object([&] {
            out.member("name", list.name);
            if (!list.owner.empty()) {
                out.member("owner", list.owner);
            }
            out.key("cells").list(list.sites, [&](Site site) { out.value(cell(site)); });
        });
    };
    const auto write_arrow = [&](const io::Arrow& arrow) {
        out.object([&] {
            out.member("from", cell(arrow.from));
            out.member("to", cell(arrow.to));
            out.member("label", arrow.label);
        });
    };
    const auto write_alert = [&](const io::Alert& alert) {
        out.object([&] {
            out.member("text", alert.text);
            out.member("line", alert.line);
            out.member("kind", io::alert_kinds[static_cast<std::size_t>(alert.kind)].id);
        });
    };
    out.object([&] {
        out.member("frame", listing.number);
        out.key("entities").list(listing.moment.entities, write_entity);
        out.key("paths").list(listing.moment.paths, write_list);
        out.key("sets").list(listing.moment.sets, write_list);
        out.key("arrows").list(listing.moment.arrows, write_arrow);
        out.key("messages").list(listing.moment.messages, [&](const io::Message& one) {
            out.value(one.text);
        });
        out.key("channels").object([&] {
            for (const Channel& channel : listing.moment.document.channels) {
                out.member(channel.name, channel.values.size());
            }
        });
        out.key("alerts").list(listing.moment.alerts, write_alert);
    });
    return out.finish();
}

/// A game's text must not move the terminal's cursor, nor pass for a line of ours.
std::string on_one_line(std::string text) {
    std::ranges::replace_if(
        text, [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7F'; }, ' ');
    return text;
}

std::string frame_text(const Listing& listing, std::string_view frame_word) {
    const io::Moment& moment = listing.moment;
    const auto cell = [&](Site site) { return format_cell(site, *listing.convention); };
    std::string text = fmt::format("{} {}\n", frame_word, listing.number);
    const auto add = [&](std::string_view kind, std::string rest) {
        text += fmt::format("{:<8} {}\n", kind, on_one_line(std::move(rest)));
    };
    for (const io::Entity& entity : moment.entities) {
        const auto field_text = [](const io::EntityField& field) {
            return fmt::format(" {}={}", field.name, field.text());
        };
        add("entity",
            fmt::format("{} at {}{}", entity.id, cell(entity.site), join(entity.fields, "", field_text)));
    }
    for (const auto& [kind, lists] : {std::pair{"path", &moment.paths}, std::pair{"set", &moment.sets}}) {
        for (const io::CellList& list : *lists) {
            add(kind, fmt::format("{}{}{}: {}", list.name, list.owner.empty() ? "" : " of ", list.owner,
                                  join(list.sites, " ", cell)));
        }
    }
    for (const io::Arrow& arrow : moment.arrows) {
        add("arrow", fmt::format("{} to {}{}{}", cell(arrow.from), cell(arrow.to),
                                 arrow.label.empty() ? "" : ": ", arrow.label));
    }
    for (const io::Message& message : moment.messages) {
        add("message", std::string(message.text));
    }
    for (const Channel& channel : moment.document.channels) {
        add("channel", fmt::format("{}: {}", channel.name, count_of(channel.values.size(), "cell")));
    }
    for (const io::Alert& alert : moment.alerts) {
        add("alert", fmt::format("line {}: {}", alert.line, alert.text));
    }
    return text;
}

void print_readings(const io::Timeline& timeline, std::ostream& out) {
    Coord number = 0;
    for (const std::string_view line : io::file_lines(timeline.table(), 1, SIZE_MAX)) {
        const std::string reading = timeline.reading_of(++number);
        out << fmt::format("{:>5}  {}\n", number, on_one_line(shortened(line, 160)));
        if (!reading.empty()) {
            out << fmt::format("       = {}\n", on_one_line(reading));
        }
    }
}

void warn_of_unread(const io::Timeline& timeline, Console console) {
    constexpr std::size_t most = 20;
    const io::Table& table = timeline.table();
    const auto warn = [&](Coord line, const std::string& text) {
        console.warn(io::error_at_line(line, text).at(table.name).message());
    };
    std::ranges::for_each(table.guesses, [&](const io::Guess& guess) { warn(guess.line, guess.reason); });
    if (const std::optional<io::LineNote> rerun = timeline.rerun()) {
        warn(rerun->line, rerun->reason);
    }
    const io::BlockList<io::UnreadLine>& unread = table.things.unread;
    const std::vector<io::LineNote>& refused = timeline.refused().first;
    for (std::size_t at = 0; at < std::min(unread.size(), most); ++at) {
        warn(unread[at].line, "skipped: " + table.things.texts[unread[at].reason]);
    }
    for (std::size_t at = 0; at < std::min(refused.size(), most); ++at) {
        warn(refused[at].line, "skipped: " + refused[at].reason);
    }
    const auto told = static_cast<Coord>(std::min(unread.size(), most) + std::min(refused.size(), most));
    if (const Coord rest = std::ssize(unread) + timeline.refused().count - told; rest > 0) {
        warn(0, "and " + count_of(rest, "more skipped line") + "; --lines lists them");
    }
}

Option walls_option() {
    return {"--wall-kinds", "NAMES", "More kinds of ground that are walls, such as rock,water"};
}

io::WallChoices read_walls(const Arguments& arguments) {
    io::WallChoices walls;
    std::istringstream names(arguments.text("--wall-kinds"));
    for (std::string name; std::getline(names, name, ',');) {
        walls[std::string(trim(name))] = true;
    }
    return walls;
}

Result<io::Timeline> read_timeline(const MapSource& source, const io::WallChoices& walls, Console console) {
    HEXSCOPE_TRY(table, load_trace(source, console));
    HEXSCOPE_TRY(convention, convention_of(table, source));
    HEXSCOPE_TRY(map, load_map_under(source, console));
    if (!source.over) {
        map.document.stacking = source.stacking.value_or(table.stacking.value_or(Stacking::fcc()));
    }
    HEXSCOPE_TRY(timeline, io::TimelineBuilder(*convention, map.document, walls).build(table));
    return timeline.cut_short() ? Result<io::Timeline>(timeline.cut_short()->at(table.name)) : timeline;
}

Status run_frame(const Arguments& arguments, Console console) {
    const bool lists_lines = arguments.has("--lines");
    HEXSCOPE_CHECK(lists_lines && arguments.operands.size() == 1
                       ? Status(Success{})
                       : arguments.expect_operands(2, "a trace and a frame's number"));
    HEXSCOPE_TRY(source, read_source({arguments.options, {arguments.operands[0]}}));
    HEXSCOPE_TRY(number, lists_lines ? 0 : located(parse_whole(arguments.operands[1]), "the frame"));
    HEXSCOPE_TRY(timeline, read_timeline(source, read_walls(arguments), console));
    if (lists_lines) {
        print_readings(timeline, console.out);
        return Success{};
    }
    HEXSCOPE_TRY(frame, find_frame(timeline, number));
    io::LastingChoices lastings;
    for (const io::TraceChannel& channel :
         source.reading.plain ? timeline.channels() : std::span<const io::TraceChannel>()) {
        lastings[channel.name] = io::Lasting::accumulates;
    }
    Listing listing{number, timeline.moment(frame, lastings, timeline.number(frame) != number)};
    HEXSCOPE_TRY(convention, read_map_convention(arguments, listing.moment.document));
    listing.convention = convention;
    const std::size_t hidden = std::erase_if(listing.moment.alerts, [&](const io::Alert& alert) {
        return timeline.is_normal(alert.kind) && !arguments.has("--all-alerts");
    });
    if (hidden > 0) {
        console.note(fmt::format("--all-alerts adds {} of a kind that is common in this trace",
                                 count_of(static_cast<Coord>(hidden), "alert")));
    }
    warn_of_unread(timeline, console);
    console.out << (arguments.has("--json") ? frame_json(listing)
                                            : frame_text(listing, timeline.frame_word()));
    return Success{};
}

Status stage_frame(Workspace& state, const Arguments& arguments) {
    const DataView& view = table_overlay(state).view();
    if (DataSetup setup = table_overlay(state).setup(); view.trace) {
        setup.walls = read_walls(arguments);
        state.apply(setup);
        state.finish_jobs();
    }
    if (!arguments.has("--frame")) {
        return Success{};
    }
    if (!view.is_read()) {
        return Error{view.problem.empty() ? "only a trace has frames" : view.problem, "--frame"};
    }
    HEXSCOPE_TRY(number, located(parse_whole(arguments.text("--frame")), "--frame"));
    if (view.trace && view.trace->timeline.cut_short()) {
        return view.trace->timeline.cut_short()->at(view.trace->timeline.table().name);
    }
    std::size_t frame = 0;
    while (frame + 1 < view.frame_count() && view.frame_number(frame + 1) <= number) {
        ++frame;
    }
    if (view.frame_count() == 0 ? number != 0 : view.frame_number(frame) != number) {
        return Error{view.frame_count() == 0 ? "the file has no frames"
                                             : fmt::format("there is no frame {}; the nearest is {}", number,
                                                           view.frame_number(frame)),
                     "--frame"};
    }
    state.apply(GoToFrame{frame});
    state.finish_jobs();
    return Success{};
}

FigureSetup describe_frame(const Workspace& state) {
    constexpr std::size_t most_lines = 12;
    const TraceView* trace = trace_browser(state).trace();
    if (trace == nullptr) {
        return {};
    }
    std::vector<std::string> lines;
    for (const io::Alert& alert : trace->moment.alerts) {
        if (trace_browser(state).is_on(alert.kind) && lines.size() < most_lines) {
            lines.push_back(fmt::format("Line {}: {}", alert.line, shortened(alert.text, 100)));
        }
    }
    for (const io::Message& message : trace->moment.messages) {
        if (lines.size() < most_lines) {
            lines.push_back(shortened(message.text, 100));
        }
    }
    const io::Timeline& timeline = trace->timeline;
    return {.title = fmt::format("{}, {} {}", io::path_text(io::to_path(timeline.table().name).filename()),
                                 timeline.frame_word(), timeline.number(trace->frame)),
            .caption = join(lines, " · ", std::identity{})};
}

} // namespace

void add_subcommands(CommandLine& command_line) {
    command_line.figure_options.push_back(
        {{{"--frame", "N", "Show that frame of a trace, with its entities, paths and alerts"},
          over_option(),
          walls_option()},
         stage_frame,
         true,
         describe_frame});
    const std::vector<Option> options{
        json_option(),
        {"--lines", "", "Instead of a frame, show how each line of the file was read"},
        {"--all-alerts", "", "Also the kinds of alert that are normal in this game"},
        {"--coords", "NAME", "How cells are written (default: the file's own convention)"},
        {"--lattice", "WORD", "The stacking: fcc (default), hcp, prism or a word such as ABCB"},
        over_option(),
        walls_option()};
    command_line.add({{"frame", "List what is in one frame of a trace", "FILE N",
                       joined(options, reading_options()), "battle.jsonl 3", run_frame}});
}

} // namespace hexscope::app::trace
