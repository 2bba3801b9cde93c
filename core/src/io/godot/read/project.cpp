#include "project.hpp"

#include "godot/syntax/values.hpp"

#include <hexscope/io/text_decoder.hpp>
#include <hexscope/text.hpp>

#include <algorithm>

namespace hexscope::io::godot {
namespace {

constexpr std::string_view project_prefix = "res://";

const Section* section_of(Setting reference, std::string_view kind) {
    if (!reference.value.starts_with(kind)) {
        return nullptr;
    }
    const auto& ids = kind == "ExtResource" ? reference.file->external_ids : reference.file->inner_ids;
    const auto found = ids.find(text_of(arguments_of(reference.value)));
    return found != ids.end() ? &reference.file->sections[found->second] : nullptr;
}

/// The same for one file, whichever file names it.
std::string identity_of(const TextFile& from, const std::string& path) {
    return path.starts_with(project_prefix) ? path : path_text(from.path.parent_path() / to_path(path));
}

Error about(const std::string& path, const Error& error) {
    return Error::of(error.code, '"' + path + "\": " + error.message());
}

} // namespace

Project::Project(const std::filesystem::path& scene, FileReader read_file)
    : read_file_(std::move(read_file)) {
    for (std::filesystem::path folder = real_folder_of(scene); root_.empty() && !folder.empty();
         folder = folder.has_relative_path() ? folder.parent_path() : "") {
        folders_.push_back(folder);
        root_ = read_file_(folder / "project.godot") ? folder : "";
    }
}

std::string Project::external_path(Setting reference) {
    const Section* entry = section_of(reference, "ExtResource");
    return entry != nullptr ? text_of(entry->attribute("path")) : "";
}

Result<std::string> Project::read(const TextFile& from, const std::string& path) const {
    if (!path.starts_with(project_prefix)) {
        return read_file_(to_path(identity_of(from, path)));
    }
    const std::filesystem::path within = to_path(path.substr(project_prefix.size())).relative_path();
    if (!root_.empty()) {
        return read_file_(root_ / within);
    }
    // A scene that was copied out of its project often has its files near it.
    for (const std::filesystem::path& folder : folders_) {
        if (Result<std::string> bytes = read_file_(folder / within)) {
            return bytes;
        }
    }
    return read_file_((folders_.empty() ? "" : folders_.front()) / within.filename());
}

Result<TextFile> Project::read_text(const TextFile& from, const std::string& path) const {
    if (files_.size() >= max_files) {
        return Error::of(ErrorCode::too_large,
                         "the limit is " + count_of(max_files, "file") + " for one scene");
    }
    HEXSCOPE_TRY(bytes, read(from, path));
    if (bytes.starts_with("RSRC") || bytes.starts_with("RSCC")) {
        return Error::of(ErrorCode::unsupported, "it is binary, and only .tres and .tscn are read");
    }
    HEXSCOPE_TRY(text, into_utf8(std::move(bytes)));
    return TextFile::parse(std::make_shared<const std::string>(std::move(text)),
                           to_path(identity_of(from, path)));
}

Result<Written> Project::resource(Setting reference) {
    if (const Section* inner = section_of(reference, "SubResource")) {
        return Written{reference.file, inner};
    }
    const std::string path = external_path(reference);
    if (path.empty()) {
        return Error::of(ErrorCode::not_found, quote(reference.value) + " is not declared");
    }
    const std::string identity = identity_of(*reference.file, path);
    auto known = files_.find(identity);
    known = known != files_.end() ? known : files_.emplace(identity, read_text(*reference.file, path)).first;
    if (!known->second) {
        return about(path, known->second.error());
    }
    const TextFile& file = *known->second;
    const auto main = std::ranges::find_if(file.sections, [](const Section& section) {
        return section.tag == "resource" || section.tag == "node";
    });
    if (main == file.sections.end()) {
        return about(path, Error::of(ErrorCode::empty, "it holds no resource"));
    }
    return Written{&file, &*main};
}

Result<TileFace> Project::texture(Setting reference, ImageStore& images) {
    return texture_within(reference, images, 0);
}

Result<TileFace> Project::texture_within(Setting reference, ImageStore& images, int depth) {
    constexpr int deepest = 4;
    if (const std::string path = external_path(reference); !path.empty() && !path.ends_with(".tres")) {
        const Result<const Image*> image =
            images.read([&](const std::filesystem::path&) { return read(*reference.file, path); },
                        to_path(identity_of(*reference.file, path)));
        if (!image) {
            return about(path, image.error());
        }
        return TileFace{*image, 0, 0, (*image)->width, (*image)->height};
    }
    HEXSCOPE_TRY(wrapper, resource(reference));
    const std::string_view atlas = wrapper.section->property("atlas");
    const std::string_view inner = atlas.empty() ? wrapper.section->property("diffuse_texture") : atlas;
    if (inner.empty() || depth == deepest) {
        return Error::of(ErrorCode::unsupported, quote(reference.value) + " is not an image file");
    }
    HEXSCOPE_TRY(face, texture_within({wrapper.file, inner}, images, depth + 1));
    if (const std::vector<double> region = numbers_of(wrapper.section->property("region"));
        region.size() == 4) {
        const auto within = [&](std::size_t i, int most) {
            return std::clamp(static_cast<int>(region[i]), 0, most);
        };
        const int left = within(0, face.width);
        const int top = within(1, face.height);
        face = {face.image, face.x + left, face.y + top, within(2, face.width - left),
                within(3, face.height - top)};
    }
    return face;
}

} // namespace hexscope::io::godot
