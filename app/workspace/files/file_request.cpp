#include "workspace/files/file_request.hpp"

#include "workspace/files/opening.hpp"
#include "workspace/files/saving.hpp"

namespace hexscope::app {
namespace {

using FilePath = const std::filesystem::path&;

std::vector<std::pair<std::string_view, std::string_view>> offered_formats(bool must_reopen) {
    std::vector<std::pair<std::string_view, std::string_view>> formats;
    for (const io::SaveFormat& format : io::save_formats) {
        if (format.reopens || !must_reopen) {
            formats.emplace_back(format.extension, format.summary);
        }
    }
    return formats;
}

template <typename Request>
Action action_on(FilePath path) {
    return Request{path};
}

Action lay_over(FilePath path) { return OpenFile{path, true}; }

Action export_as(FilePath path) {
    return io::extension(path) == ".svg" || io::extension(path) == ".pdf" ? Action(ExportFigure{path, {}})
                                                                          : Export{path};
}

} // namespace

const FilePurpose& files_to_open() {
    static const FilePurpose purpose = [] {
        FilePurpose opening{"Open a map, a table or a log", "Open", action_on<OpenFile>, io::map_extensions};
        opening.extensions.insert(opening.extensions.end(), io::table_extensions.begin(),
                                  io::table_extensions.end());
        return opening;
    }();
    return purpose;
}

const FilePurpose& files_to_overlay() {
    const std::vector<std::string_view> extensions(io::table_extensions.begin(), io::table_extensions.end());
    static const FilePurpose purpose{"Lay a table or a log over the map", "Open", lay_over, extensions};
    return purpose;
}

const FilePurpose& files_to_join() {
    static const FilePurpose purpose{
        "Join a table to the map by id", "Join", action_on<JoinTable>, {".csv", ".tsv", ".txt"}};
    return purpose;
}

const FilePurpose& files_to_save() {
    static const FilePurpose purpose = [] {
        FilePurpose saving{"Save the map", "Save", action_on<SaveAs>, {}, ".hexmap", offered_formats(true)};
        for (const auto& [extension, summary] : saving.formats) {
            saving.extensions.push_back(extension);
        }
        return saving;
    }();
    return purpose;
}

const FilePurpose& files_to_export() {
    constexpr const char* heading = "Export, in the coordinates that the labels show";
    static const FilePurpose purpose{
        heading, "Export", export_as, io::save_extensions, ".png", offered_formats(false)};
    return purpose;
}

const FilePurpose& figure_files() {
    const std::vector<std::string_view> extensions(figure_extensions.begin(), figure_extensions.end());
    const decltype(FilePurpose::formats) formats{{".pdf", ""}, {".svg", ""}, {".png", ""}};
    static const FilePurpose purpose{"Export a figure", "Export", action_on<ExportFigure>,
                                     extensions,        ".pdf",   formats};
    return purpose;
}

} // namespace hexscope::app
