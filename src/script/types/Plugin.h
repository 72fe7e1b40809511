#pragma once

#include "script/types/Declarations.h"

#include <filesystem>

namespace kiln::script {

/// A file in a project's plugins/. Its code runs only in `kiln-plugin`, and what that gives is kept in the user's
/// cache, so the functions that may not run it still answer once it has been. Any thread may call them.
class Plugin {
public:
    using Path = std::filesystem::path;

    /// As paths of the project, sorted. A library is left out if it has a source beside it.
    static StringList findAll(const Path& root);

    Plugin(Path root, std::string file) : m_root(std::move(root)), m_file(std::move(file)) {}

    /// The plugin itself, and the headers beside it.
    std::vector<Path> inputs() const;

    bool isDescribed() const;
    Declarations describe(bool mayRun) const;
    /// The file that describe() has read, which an export ships beside the plugin.
    Path descriptionFile() const;
    /// The error has no location.
    Result<Path> convert(const Declarations::Importer& importer, const Path& file, bool mayRun) const;

    /// The library that has its docks. Empty if it has none, or after `faults`. It runs nothing.
    Path buildForEditor(std::vector<Error>& faults) const;

private:
    bool isSource() const { return m_file.ends_with(".cpp"); }
    std::string key() const;
    Path library(bool isForEditor, std::vector<Error>& faults) const;
    Result<> ask(const StringList& arguments, int seconds, std::vector<Error>& faults) const;

    Path m_root;
    std::string m_file;
};

} // namespace kiln::script
