#pragma once

#include "tools/export/Needs.h"

namespace kiln::shipping {

/// The modules that a QML or JavaScript file imports by name.
Needs::Names qmlImportsIn(const std::string& text, const std::string& file);
Needs::Names qmlImportsBelow(const std::filesystem::path& folder);

/// The QML modules below a folder, known by their qmldir files.
class QmlModules {
public:
    explicit QmlModules(const std::filesystem::path& folder);

    /// Marks these as used, and all that they use in turn. Gives those of Qt's that are not here.
    Needs::Names use(const Needs::Names& names);

    /// Paths are from the folder.
    bool isInModule(const std::string& path) const { return !moduleOf(path).empty(); }
    /// Whether it is in a module that is used, and is needed in play.
    bool isUsed(const std::string& path) const;

private:
    std::string moduleOf(const std::string& path) const;

    std::map<std::string, std::string> m_byFolder;
    std::map<std::string, std::set<std::string>> m_imports;
    std::set<std::string> m_used;
};

} // namespace kiln::shipping
