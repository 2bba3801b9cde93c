#pragma once

#include "godot/syntax/text_file.hpp"
#include "image_store.hpp"

namespace hexscope::io::godot {

/// A resource or a node, where it is written.
struct Written {
    const TextFile* file = nullptr;
    const Section* section = nullptr;
};

/// A property's value, and the file whose ids it uses. The value is empty if the property is absent.
struct Setting {
    const TextFile* file = nullptr;
    std::string_view value{};
};

/// Finds what a scene refers to. Each file is read once. An error's cause names the file.
class Project {
public:
    static constexpr std::size_t max_files = 1000;

    Project(const std::filesystem::path& scene, FileReader read_file);

    /// The folder of `project.godot`; empty if there is none.
    [[nodiscard]] const std::filesystem::path& root() const { return root_; }

    /// What a `SubResource` or an `ExtResource` stands for. For a scene, that is its root node.
    Result<Written> resource(Setting reference);

    /// Its pixels, through any atlas or canvas texture around them.
    Result<TileFace> texture(Setting reference, ImageStore& images);

    /// The path that an `ExtResource` gives, as it is written; empty for anything else.
    static std::string external_path(Setting reference);

private:
    [[nodiscard]] Result<std::string> read(const TextFile& from, const std::string& path) const;
    [[nodiscard]] Result<TextFile> read_text(const TextFile& from, const std::string& path) const;
    Result<TileFace> texture_within(Setting reference, ImageStore& images, int depth);

    FileReader read_file_;
    std::vector<std::filesystem::path> folders_; ///< From the scene's own upward.
    std::filesystem::path root_;
    std::map<std::string, Result<TextFile>> files_;
};

} // namespace hexscope::io::godot
