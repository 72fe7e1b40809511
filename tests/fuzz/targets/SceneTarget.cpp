#include "core/base/Diagnostics.h"
#include "core/files/FileIo.h"
#include "core/formats/SceneFile.h"
#include "core/scene/SceneInstance.h"
#include "fuzz/Seeds.h"

namespace kiln::fuzz {
namespace {

bool runScene(std::string_view bytes)
{
    Diagnostics diagnostics;
    const Result<Scene> scene = parseScene(decodeText(bytes), "a.scene", diagnostics);
    if (!scene)
        return false;
    const SceneInstance instance(*scene);

    const std::string saved = canonicalText(*scene);
    const Result<Scene> again = parseScene(decodeText(saved), "a.scene", diagnostics);
    requireSame(saved, again ? canonicalText(*again) : again.error().text(), "a saved scene reads back the same");
    require(again->size() == scene->size(), "saving loses no object", saved);
    return true;
}

} // namespace

Target sceneTarget()
{
    const auto seeds = [](const std::filesystem::path& root) { return assetTexts(root, {".scene", ".prefab"}); };
    return {"scene", runScene, seeds,
            wordsIn(R"([objects.a] [[objects]] objects parent= prefab= format= properties. uniforms. overrides. )"
                    R"(''' """ \n \u0000 nan inf 1e308 1979-05-27 {a=1} [] <<<<<<< ======= >>>>>>> #)")};
}

} // namespace kiln::fuzz
