#include "import/legacy/project/Settings.h"

#include "core/formats/SettingsFile.h"
#include "core/project/Project.h"
#include "import/legacy/Job.h"

namespace kiln::legacy {

void writeSettings(Job& job, const BlendFile& file)
{
    const Struct game = job.conversion.startScene.part("gm");
    // So many are called game.blend that their saved games would share a folder.
    std::error_code ignored;
    const std::string stem = file.path().stem().string();
    const std::string folder = std::filesystem::weakly_canonical(job.folder, ignored).filename().string();
    const bool isBland = (stem == "game" || stem == "main") && !folder.empty();

    SettingsFile settings{&kiln::typeOf<ProjectSettings>()};
    settings.record = {
        {FieldKey::bare("title"), isBland ? folder : stem},
        {FieldKey::bare("start_scene"), job.catalog.sceneFile(job.conversion.startScene)},
        {{"window", "width"}, job.conversion.windowSize().x},
        {{"window", "height"}, job.conversion.windowSize().y},
        {{"window", "scaling"},
         std::array{"letterbox", "extend", "stretch"}[std::clamp(game.part("framing").integer("type"), 0, 2)]},
    };
    job.conversion.draft.put("project.kiln", settings.canonicalText());
}

} // namespace kiln::legacy
