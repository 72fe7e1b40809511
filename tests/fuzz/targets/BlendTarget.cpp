#include "core/base/Diagnostics.h"
#include "core/formats/SceneFile.h"
#include "fuzz/Seeds.h"
#include "import/legacy/LegacyImport.h"
#include "support/TempFolder.h"

namespace kiln::fuzz {
namespace {

bool runBlend(std::string_view bytes)
{
    const test::TempFolder folder;
    const std::filesystem::path project = folder.path() / "project";
    if (!legacy::importGame(folder.write("game.blend", bytes), project)) {
        require(!exists(project), "a failed import leaves nothing behind");
        return false;
    }
    require(exists(project / "project.kiln"), "an import gives a project");
    for (const auto& [path, text] : filesBelow(project, {".scene", ".prefab"})) {
        Diagnostics diagnostics;
        const Result<Scene> scene = parseScene(text, path.filename().string(), diagnostics);
        require(static_cast<bool>(scene), "an imported scene loads", scene ? "" : scene.error().text() + '\n' + text);
    }
    return true;
}

} // namespace

Target blendTarget()
{
    // As little-endian floats and integers: not a number, infinity, the largest float, and the ends of int.
    using namespace std::string_literals;
    return {"blend",
            runBlend,
            nullptr,
            {"\0\0\xc0\x7f"s, "\0\0\x80\x7f"s, "\xff\xff\x7f\x7f"s, "\xff\xff\xff\x7f"s, "\0\0\0\x80"s}};
}

} // namespace kiln::fuzz
