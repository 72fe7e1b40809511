#include "tools/export/runtime/QmlModules.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "tools/export/Captures.h"

namespace kiln::shipping {
namespace {

namespace fs = std::filesystem;

/// What follows one of `words` at the start of a line or a statement.
Needs::Names namesAfter(const QString& words, const std::string& bytes, const std::string& file)
{
    const QRegularExpression form(QStringLiteral(R"((?:^|;|")[ \t]*\.?(?:%1)[ \t]+([A-Za-z][\w.]*))").arg(words),
                                  QRegularExpression::MultilineOption);
    return capturesIn(bytes, file, form);
}

std::string textOrNothing(const fs::path& file)
{
    Result<std::string> text = readText(file);
    return text ? std::move(*text) : std::string();
}

bool isForQmlTools(const std::string& path)
{
    return path.ends_with(".qmltypes") || path.find("/designer/") != std::string::npos;
}

std::vector<fs::path> qmlFilesBelow(const fs::path& folder)
{
    std::vector<fs::path> files;
    std::error_code ignored;
    for (const fs::path& file : fs::recursive_directory_iterator(folder, ignored)) {
        if (file.extension() == ".qml" || file.extension() == ".js" || file.filename() == "qmldir")
            files.push_back(file);
    }
    return files;
}

} // namespace

Needs::Names qmlImportsIn(const std::string& text, const std::string& file)
{
    return namesAfter("import|depends", text, file);
}

Needs::Names qmlImportsBelow(const fs::path& folder)
{
    Needs::Names names;
    for (const fs::path& file : qmlFilesBelow(folder))
        names.merge(qmlImportsIn(textOrNothing(file), {}));
    return names;
}

QmlModules::QmlModules(const fs::path& folder)
{
    const std::vector<fs::path> files = qmlFilesBelow(folder);
    for (const fs::path& file : files) {
        const std::string text = file.filename() == "qmldir" ? textOrNothing(file) : "";
        for (const auto& [name, place] : namesAfter("module", text, {}))
            m_byFolder[file.parent_path().lexically_relative(folder).generic_string()] = name;
    }
    for (const fs::path& file : files) {
        const std::string path = file.lexically_relative(folder).generic_string();
        std::set<std::string>& imports = m_imports[moduleOf(path)];
        for (const auto& [name, place] : qmlImportsIn(isForQmlTools(path) ? "" : textOrNothing(file), {}))
            imports.insert(name);
    }
}

Needs::Names QmlModules::use(const Needs::Names& names)
{
    Needs::Names missing;
    std::vector<std::string> pending;
    for (const auto& [name, place] : names) {
        // QtQml is part of its library, and so is each module's "impl".
        if (!m_imports.contains(name) && name.starts_with("Qt") && !name.starts_with("QtQml")
            && !name.ends_with(".impl"))
            missing.emplace(name, place);
        pending.push_back(name);
    }
    while (!pending.empty()) {
        const auto module = m_imports.find(pending.back());
        pending.pop_back();
        if (module != m_imports.end() && m_used.insert(module->first).second)
            pending.insert(pending.end(), module->second.begin(), module->second.end());
    }
    return missing;
}

bool QmlModules::isUsed(const std::string& path) const
{
    return m_used.contains(moduleOf(path)) && !isForQmlTools(path);
}

std::string QmlModules::moduleOf(const std::string& path) const
{
    for (fs::path folder = fs::path(path).parent_path(); !folder.empty(); folder = folder.parent_path()) {
        if (const auto found = m_byFolder.find(folder.generic_string()); found != m_byFolder.end())
            return found->second;
    }
    return {};
}

} // namespace kiln::shipping
