#include <hexscope/io/map_format.hpp>

#include <hexscope/io/file.hpp>
#include <hexscope/io/json_reader.hpp>
#include <hexscope/io/text_decoder.hpp>
#include <hexscope/text.hpp>

#include <algorithm>
#include <fstream>

namespace hexscope::io {
namespace {

constexpr std::size_t sample_bytes = 1U << 16U;

/// Looks at a text, and at the members of its JSON object, until some format knows it.
class Recogniser : public json::Listener {
public:
    explicit Recogniser(std::string_view text) : sample_{trim(text).substr(0, sample_bytes)} {
        if (is_unknown() && json::skip_filler(text).starts_with('{')) {
            fault = json::parse(text, *this).fault;
        }
    }

    bool scalar(json::Kind /*kind*/, std::string_view text, std::size_t /*offset*/) override {
        return depth_ != 1 || add_member(text);
    }
    bool key(std::string_view name, std::size_t /*offset*/) override {
        if (depth_ == 1) {
            key_ = name;
        }
        return true;
    }
    bool open(json::Kind kind, std::size_t /*offset*/) override {
        return depth_++ != 1 || add_member(kind == json::Kind::array ? "[" : "{");
    }
    bool close(std::size_t /*end*/) override {
        --depth_;
        return true;
    }

    [[nodiscard]] bool is_part() const {
        return format != nullptr && format->is_part != nullptr && format->is_part(sample_);
    }

    const MapFormat* format = nullptr;
    std::optional<json::SyntaxError> fault;

private:
    bool is_unknown() {
        const auto found = std::ranges::find_if(map_formats(), [&](const MapFormat& one) {
            return one.recognises != nullptr && one.recognises(sample_);
        });
        format = found != map_formats().end() ? &*found : nullptr;
        return format == nullptr;
    }

    /// A dictionary keyed by cells has members without end.
    bool add_member(std::string_view text) {
        constexpr std::size_t most_members = 100;
        sample_.members.emplace(key_, text.substr(0, 100));
        return is_unknown() && sample_.members.size() < most_members;
    }

    ContentSample sample_;
    std::string key_;
    int depth_ = 0;
};

std::string first_bytes(const std::filesystem::path& path) {
    std::string bytes(sample_bytes, '\0');
    bytes.resize(std::ifstream(path, std::ios::binary).read(bytes.data(), sample_bytes).gcount());
    return bytes;
}

const MapFormat* format_claiming(const std::filesystem::path& path) {
    const auto found = std::ranges::find_if(map_formats(), [end = extension(path)](const MapFormat& format) {
        return std::ranges::count(format.claimed_extensions, end) > 0;
    });
    return found != map_formats().end() ? &*found : nullptr;
}

Result<const MapFormat*> find_format(const std::string& text, const std::filesystem::path& path) {
    if (trim(text).empty()) {
        return Error::of(ErrorCode::empty, "the file is empty");
    }
    const Recogniser content(text);
    if (const MapFormat* format = content.format != nullptr ? content.format : format_claiming(path)) {
        return format;
    }
    if (content.fault) {
        return content.fault->in(text);
    }
    return Error::of(
        ErrorCode::unsupported,
        "not a map: it is not a .hexmap, nor a file of Tiled, Godot, Unity, HexJSON, Text Mapper or Wesnoth");
}

/// Refuses the binary form of a format that is read as text.
Status check_is_text(std::string_view bytes, const std::filesystem::path& path) {
    const MapFormat* format = format_claiming(path);
    // UTF-16 has a zero in every other byte, but text has no two together.
    if (format != nullptr && !format->if_binary.empty() &&
        bytes.substr(0, 64).find(std::string_view("\0\0", 2)) != bytes.npos) {
        return Error::of(ErrorCode::unsupported, std::string(format->if_binary));
    }
    return Success{};
}

Status check_options(const MapFormat& format, const ReadMap& map, const ReadOptions& options) {
    if (options.read_as != nullptr && options.read_as != map.document.convention && !format.takes_read_as) {
        return Error::of(ErrorCode::invalid_argument,
                         "this map's format fixes its convention, " +
                             std::string(map.document.convention->name) + "; --coords prints it in another",
                         "--read-as");
    }
    return Success{};
}

} // namespace

Result<OpenedMap> read_map(std::string bytes, const std::filesystem::path& path, const FileReader& read_file,
                           const ReadOptions& options, const FileFinder& find) {
    const std::string name = path_text(path);
    const std::size_t version = fingerprint(bytes);
    const bool has_mark = bytes.starts_with("\xEF\xBB\xBF");
    if (const Status is_text = check_is_text(bytes, path); !is_text) {
        return is_text.error().at(name);
    }
    try {
        TextDecoder decoder(options.encoding);
        Result<std::string> text = into_utf8(std::move(bytes), decoder);
        const Result<const MapFormat*> format = text ? find_format(*text, path) : text.error();
        const auto owner = std::make_shared<const std::string>(text ? std::move(*text) : "");
        Result<ReadMap> map = format
                                  ? (*format)->read({*owner, path, read_file, options, find, owner, has_mark})
                                  : format.error();
        if (!map) {
            return decoder.with_advice(map.error()).at(name);
        }
        HEXSCOPE_CHECK(check_options(**format, *map, options));
        OpenedMap opened{std::move(map->document),
                         {},
                         {},
                         (*format)->extension,
                         std::string(decoder.guess()),
                         version,
                         std::move(map->grids),
                         map->labels};
        if (!decoder.guess().empty()) {
            map->warnings.push_back({guessed_encoding_note(decoder.guess())});
        }
        for (const Error& warning : map->warnings) {
            opened.warnings.push_back(warning.at(name).message());
        }
        for (const Error& part : map->left_out) {
            opened.warnings.push_back(part.at(name).message());
            opened.left_out.push_back(part.message());
        }
        return opened;
    } catch (const std::bad_alloc&) {
        return Error::of(ErrorCode::too_large, "there is not enough memory to open it", name);
    }
}

bool can_save_in_place(const OpenedMap& map, const std::filesystem::path& path) {
    const auto claims = [&](const MapFormat& format) {
        return std::ranges::count(format.claimed_extensions, extension(path)) > 0;
    };
    return std::ranges::count(save_extensions, map.format) > 0 &&
           (map.format == extension(path) || std::ranges::none_of(map_formats(), claims));
}

std::vector<std::string> lost_by_rewriting(const OpenedMap& map, std::string_view format) {
    std::vector<std::string> lost;
    lost.reserve(map.left_out.size());
    for (const std::string& part : map.left_out) {
        lost.push_back("In the file, " + part + '.');
    }
    if (map.format != format) {
        lost.push_back("The file has the format of a " + std::string(map.format) +
                       " file, and would get another.");
    }
    if (!map.guessed_encoding.empty()) {
        lost.push_back("The file's letters were taken for " + map.guessed_encoding +
                       ", and would become UTF-8.");
    }
    return lost;
}

Result<OpenedMap> open_map(const std::filesystem::path& path, const ReadOptions& options) {
    Result<std::string> bytes = read_bytes(path);
    return bytes ? read_map(std::move(*bytes), path, read_bytes, options, find_files)
                 : bytes.error().at(path_text(path));
}

bool is_map_file(const std::filesystem::path& path, const ReadOptions& options) {
    std::error_code failure;
    if (options.grid || format_claiming(path) != nullptr ||
        !std::filesystem::is_regular_file(path, failure)) {
        return !options.grid && format_claiming(path) != nullptr;
    }
    const std::string bytes = first_bytes(path);
    const std::string start = decoded_start(bytes, sample_bytes, options.encoding);
    const Recogniser content(start);
    if (content.format != nullptr || !content.fault || bytes.size() < sample_bytes) {
        return content.format != nullptr;
    }
    // The members that tell may come after long lists.
    const Result<std::string> whole = read_bytes(path);
    return whole && Recogniser(decoded_start(*whole, whole->size(), options.encoding)).format != nullptr;
}

bool is_map_part(const std::filesystem::path& path) {
    return Recogniser(decoded_start(first_bytes(path), sample_bytes, {})).is_part();
}

} // namespace hexscope::io
