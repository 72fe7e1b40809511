#include "gui/editor/inspector/outline/PatchOutline.h"

#include "core/project/ProjectFiles.h"
#include "core/scene/Scene.h"

namespace kiln {

std::vector<PatchOutline> PatchOutline::of(const SceneObject& object, const ProjectFiles& files)
{
    const std::string mentions =
        concat(textIn(object.find({"Sound", "file"})), '"', textIn(object.find(ObjectKey::logic)));
    std::vector<PatchOutline> patches;
    for (const std::string_view path : split(mentions, '"')) {
        if (!audio::isPatchFile(path) || std::ranges::count(patches, path, &PatchOutline::path) > 0)
            continue;
        const Result<std::string> text = files.readText(path);
        if (const Result<audio::Patch> patch = text ? audio::Patch::parse(*text) : text.error())
            patches.push_back({std::string(path), patch->parameters});
    }
    return patches;
}

FieldInfo fieldFor(const audio::Patch::Parameter& parameter)
{
    FieldInfo field{parameter.name, Value::Type::Float, parameter.initial.value_or(0.0), parameter.doc};
    field.slider = parameter.range;
    if (!parameter.initial)
        field.doc = "The patch gives it no default, so nothing is sent until it is set.";
    if (parameter.name == Name("duration")) {
        field.unit = "s";
        field.min = 0.01;
        field.max = audio::Patch::longest;
    }
    return field;
}

} // namespace kiln
