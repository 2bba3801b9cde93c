#pragma once

#include "drawing/rich_text.hpp"

#include <hexscope/notation/convention.hpp>

namespace hexscope::app::codegen {

/// How a cell's numbers are named.
enum class Fields {
    unpacked, ///< Variables with the axes' names.
    axes,     ///< Members with the axes' names.
    capitals, ///< The same in capitals, except in Unity's vectors.
    vector,   ///< Members x, y, z and w, whatever the axes are.
};

/// A file that Hexscope writes.
struct SourceFile {
    std::string_view name;
    std::string_view (*pattern)(); ///< See `expand`.
};

/// A language that code is written in. In its patterns, `$` is the operand.
struct Language {
    std::string_view key; ///< As `--lang` takes it.
    const char* label;
    SourceFile module;
    SourceFile probe;
    Fields fields;
    std::string_view half;     ///< Rounded down, also below zero.
    std::string_view parity;   ///< 0 or 1, also below zero.
    std::string_view negation; ///< Before a first term. Where numbers are floats, `-0` must not come of it.
    std::string_view engines;  ///< The keys of those whose settings its users will want.
    std::string_view comment;
    std::string_view keywords; ///< With a space on each side of each.
};

std::span<const Language> languages();

/// Ignores letter case, and takes a label or a file's extension too. The error lists the keys.
Result<const Language*> find_language(std::string_view name);

/// The one with that key. With none chosen, it is that of the convention's engine, or else Python.
const Language& language_or_usual(std::string_view chosen, const Convention& convention);

/// A line each, with comments, keywords and numbers in colours, and spaces for tabs.
std::vector<RichText> highlighted(std::string_view code, const Language& language);

} // namespace hexscope::app::codegen
