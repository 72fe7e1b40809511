#pragma once

#include "core/base/Text.h"
#include "core/project/ExportNote.h"
#include "core/reflect/AssetKind.h"

#include <QDir>

#include <algorithm>
#include <filesystem>
#include <functional>

namespace kiln {

/// The paths below a folder that `accepts` takes, relative to it and sorted. Exports are passed over.
/// It looks at shallow folders first, and only at so many entries: a lone scene's folder may be the user's whole home.
inline QStringList findFiles(const QDir& root, const std::function<bool(const QString& path)>& accepts)
{
    constexpr int mostEntries = 20000;
    QStringList found;
    QStringList folders{root.path()};
    for (int seen = 0; !folders.isEmpty() && seen < mostEntries;) {
        const QDir folder(folders.takeFirst());
        if (folder != root && folder.exists(ExportNote::fileName))
            continue;
        for (const QFileInfo& entry : folder.entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot)) {
            ++seen;
            if (entry.isDir() && !entry.isSymLink())
                folders << entry.filePath();
            else if (const QString path = root.relativeFilePath(entry.filePath()); accepts(path))
                found << path;
        }
    }
    found.sort(Qt::CaseInsensitive);
    return found;
}

/// Those of them that isOfKind() would take. The kind's endings are looked up once, and not for each file.
inline QStringList findFilesOfKind(const QDir& root, AssetKind kind)
{
    return findFiles(root, [endings = extensionsOf(kind)](const QString& path) {
        const std::string lower = lowerCase(path.toStdString());
        return std::ranges::any_of(endings, [&lower](const std::string& each) { return lower.ends_with(each); });
    });
}

/// All but other programs' backups, as a project's files name them.
inline std::vector<std::string> listFiles(const std::filesystem::path& root)
{
    const auto isNoBackup = [](const QString& path) { return !path.endsWith(".blend1") && !path.endsWith('~'); };
    std::vector<std::string> paths;
    for (const QString& path : findFiles(QString::fromStdString(root.generic_string()), isNoBackup))
        paths.push_back(path.toStdString());
    return paths;
}

} // namespace kiln
