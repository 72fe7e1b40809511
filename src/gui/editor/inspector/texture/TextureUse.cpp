#include "gui/editor/inspector/texture/TextureUse.h"

#include "game/draw/Stage.h"
#include "game/textures/TextureFile.h"
#include "gui/editor/Workspace.h"

namespace kiln {

std::vector<Name> texturesNamedIn(Workspace& workspace, std::vector<const Record*> records,
                                  const std::vector<std::shared_ptr<const CustomShader>>& shaders)
{
    std::vector<Name> found;
    const auto note = [&](const Value& value) {
        const auto* path = value.getIf<std::string>();
        if (!path || !isTextureFile(*path))
            return;
        const TextureFile& file = workspace.stage().materials().textures().file(*path);
        if (file.settings() && std::ranges::count(found, Name(file.path())) == 0) {
            found.emplace_back(file.path());
            records.push_back(&file.record());
        }
    };
    for (const std::shared_ptr<const CustomShader>& shader : shaders) {
        for (const ShaderParameter& parameter : shader->parameters)
            note(parameter.field.defaultValue);
    }
    while (!records.empty()) {
        const Record* record = records.back();
        records.pop_back();
        for (const Record::Entry& entry : record->entries())
            note(entry.value);
    }
    std::ranges::sort(found, {}, &Name::text);
    return found;
}

const Record& contentOfTexture(Workspace& workspace, Name file)
{
    return workspace.stage().materials().textures().file(file).record();
}

std::shared_ptr<const CustomShader> shaderOfTexture(Workspace& workspace, Name file)
{
    MaterialLibrary& materials = workspace.stage().materials();
    return materials.textures().file(file).material(materials).shader;
}

} // namespace kiln
