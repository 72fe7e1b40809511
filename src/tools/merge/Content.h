#pragma once

#include "core/formats/MergeConflict.h"
#include "core/formats/SettingsFile.h"
#include "logic/syntax/Syntax.h"

namespace kiln::merging {

enum class FileKind { Scene, Logic, Material, Texture, Project };

/// By its ending.
std::optional<FileKind> kindOfPath(std::string_view path);
/// By its ending, or else by what its versions hold. Fails for a kind that is not merged by meaning.
Result<FileKind> kindOfFile(const std::string& path, std::initializer_list<std::string_view> texts);

/// One version of a mergeable file.
using Content = std::variant<Scene, logic::Syntax, SettingsFile>;

/// Takes text from decodeText(). Faults that lose nothing, such as an unknown key, are not reported.
Result<Content> parseContent(FileKind kind, std::string_view text, const std::string& file);

std::vector<MergeConflict> conflictsOfText(FileKind kind, std::string_view text, const std::string& file);

} // namespace kiln::merging
