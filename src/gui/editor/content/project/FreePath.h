#pragma once

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/project/ProjectFiles.h"
#include "gui/editor/QtText.h"

#include <QRegularExpression>

namespace kiln {

/// The path for a new file in one of the project's folders, named after an object.
inline std::string freePath(const ProjectFiles& files, std::string_view folder, const std::string& objectName,
                            std::string_view ending)
{
    constexpr int longestStem = 40;
    const QRegularExpression unsafe("\\W+", QRegularExpression::UseUnicodePropertiesOption);
    const std::string stem = toQt(objectName).toLower().replace(unsafe, "_").left(longestStem).toStdString();
    std::string path = concat(folder, '/', stem, ending);
    for (int number = 2; files.resolve(path); ++number)
        path = concat(folder, '/', stem, '_', number, ending);
    return path;
}

/// Writes the file for such a path, and makes its folder if need be. A failure names the file by `path`.
inline Result<> writeIntoProject(const ProjectFiles& files, const std::string& path, std::string_view bytes)
{
    const std::filesystem::path file = files.root() / path;
    std::error_code ignored; // Writing says what is wrong.
    std::filesystem::create_directories(file.parent_path(), ignored);
    if (const Result<> written = writeAtomically(file, bytes); !written)
        return Error{{path}, written.error().message};
    return {};
}

} // namespace kiln
