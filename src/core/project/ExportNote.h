#pragma once

#include "core/base/Result.h"
#include "core/reflect/Value.h"

#include <filesystem>

namespace kiln {

template <class T> class TypeBuilder;

/// The file that marks a folder as an exported game, and tells the player in it where the game is.
struct ExportNote {
    static constexpr const char* fileName = "kiln-export.toml";
    /// Added to the name of a file that is shipped as it is, for what the export has made of it.
    static constexpr const char* cookedEnding = ".cooked";

    std::string game = "game"; ///< The project's folder. It lies deeper if the game uses files outside it.
    std::string name;          ///< What that folder was called.
    StringList entries;        ///< All that the export wrote at its top. Whatever else is there is the user's.

    static void describe(TypeBuilder<ExportNote>& type);

    static bool isIn(const std::filesystem::path& folder);
    static Result<ExportNote> readFrom(const std::filesystem::path& folder);
    std::string text() const;
};

/// Null unless this program is the player of an exported game. That has no importer, converter or compiler, and loads
/// what they made at export.
const ExportNote* runningExport();

/// A file or folder at the top of that export.
std::filesystem::path exportPath(std::string_view name);

} // namespace kiln
