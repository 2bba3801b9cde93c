#include "workspace/files/input.hpp"

#include "workspace/catalog.hpp"

namespace hexscope::app {

bool is_map_input(const Catalog& catalog, const std::filesystem::path& path, const io::ReadOptions& options) {
    const bool is_claimed = path.has_extension() && std::ranges::count(catalog.readers, io::extension(path),
                                                                       &FileReader::extension) > 0;
    return !is_claimed && io::is_map_file(path, options);
}

Result<Input> read_pasted(const Catalog& catalog, const std::string& text, const std::string& name,
                          const KeepGoing& progress, const io::ReadOptions& options) {
    const auto reader = std::find_if(catalog.readers.rbegin(), catalog.readers.rend(),
                                     [&](const FileReader& each) { return each.recognises(text); });
    if (reader != catalog.readers.rend()) {
        Result<FeatureInput> input = reader->read(text, options);
        return input ? Result<Input>(std::move(*input)) : input.error().at(name);
    }
    HEXSCOPE_TRY(table, io::read_table(text, name, progress, options));
    return Input(std::move(table));
}

Result<Input> read_input(const Catalog& catalog, const std::filesystem::path& path, const KeepGoing& progress,
                         const io::ReadOptions& options) {
    if (is_map_input(catalog, path, options)) {
        HEXSCOPE_TRY(map, io::open_map(path, options));
        return Input(std::move(map));
    }
    Result<std::string> bytes = io::read_bytes(path);
    return bytes ? read_pasted(catalog, *bytes, path.string(), progress, options)
                 : bytes.error().at(path.string());
}

} // namespace hexscope::app
