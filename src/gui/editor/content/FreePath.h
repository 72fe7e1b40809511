#pragma once

#include "core/base/Text.h"
#include "core/files/ProjectFiles.h"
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

} // namespace kiln
