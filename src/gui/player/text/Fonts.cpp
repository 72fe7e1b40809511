#include "gui/player/text/Fonts.h"

#include "core/base/Diagnostics.h"
#include "core/project/PackageFolders.h"
#include "core/project/ProjectFiles.h"
#include "core/reflect/TypeInfo.h"

#include <QFontDatabase>

namespace kiln {

Result<QString> familyOfFont(const std::filesystem::path& file)
{
    static std::map<std::filesystem::path, QString> families;
    QString& family = families[file];
    if (family.isEmpty()) {
        const int id = QFontDatabase::addApplicationFont(QString::fromStdString(file.generic_string()));
        family = QFontDatabase::applicationFontFamilies(id).value(0);
    }
    if (family.isEmpty())
        return Error{{}, "this is not a TrueType or OpenType font"};
    return family;
}

void addProjectFonts(const ProjectFiles& files, Diagnostics& diagnostics)
{
    std::error_code noFolder;
    for (const std::filesystem::path& folder : projectAndPackageFolders(files.root())) {
        for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder / "fonts", noFolder)) {
            if (assetKindOf(file.string()) != AssetKind::Font)
                continue;
            if (const Result<QString> family = familyOfFont(file); !family)
                diagnostics.warning({{files.relative(file)}, family.error().message});
        }
    }
}

} // namespace kiln
