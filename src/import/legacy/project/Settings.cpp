#include "import/legacy/project/Settings.h"

#include "core/files/Project.h"
#include "core/files/SettingsFile.h"
#include "import/legacy/Job.h"

namespace kiln::legacy {

glm::ivec2 windowSizeOf(const Conversion& conversion)
{
    const Struct game = conversion.startScene.part("gm");
    const glm::ivec2 size(game.integer("xplay"), game.integer("yplay"));
    return size.x < 16 || size.y < 16 ? glm::ivec2(640, 480) : glm::min(size, 16384);
}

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
        {{"window", "width"}, windowSizeOf(job.conversion).x},
        {{"window", "height"}, windowSizeOf(job.conversion).y},
        {{"window", "scaling"},
         std::array{"letterbox", "extend", "stretch"}[std::clamp(game.part("framing").integer("type"), 0, 2)]},
    };
    job.conversion.draft.put("project.kiln", settings.canonicalText());
}

} // namespace kiln::legacy
