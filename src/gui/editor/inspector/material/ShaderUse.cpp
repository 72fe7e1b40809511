#include "gui/editor/inspector/material/ShaderUse.h"

#include "core/components/Filter.h"
#include "core/components/Material.h"
#include "core/glsl/FilterInputs.h"
#include "game/draw/Stage.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/play/PlaySession.h"

namespace kiln {
namespace {

bool isShaderField(const FieldInfo& field)
{
    return field.asset == AssetKind::Shader || field.asset == AssetKind::Surface;
}

bool applies(const FieldInfo& field, const TypeInfo& type, const SceneObject& object)
{
    if (!field.relevantWhen)
        return true;
    const auto sibling = object.valueOf({type.name, field.relevantWhen->field});
    return std::ranges::any_of(field.relevantWhen->values, [&](const std::string& each) { return *sibling == each; });
}

} // namespace

bool namesShaders(const ComponentType& component)
{
    return std::ranges::any_of(component.type->fields, isShaderField);
}

std::shared_ptr<const CustomShader> shaderOf(Workspace& workspace, const PlaySession& play, ObjectId object,
                                             const ComponentType& component)
{
    Stage& stage = workspace.stage();
    const Object shown = stage.world().find(object);
    if (!shown)
        return nullptr;
    const SceneObject* stored = workspace.scene().find(object);
    const Record* running = play.runningValues(object);
    const auto pathAt = [&](FieldKey key) {
        const Value* value = running ? running->find(key) : stored->find(key);
        return value ? value->getIf<std::string>() : nullptr;
    };
    const auto locate = [&](FieldKey key) { return stage.instance().locate(shown.slot(), key); };
    MaterialLibrary& materials = stage.materials();
    const TypeInfo& type = *component.type;

    if (&component != &componentType<Material>()) {
        const FieldInfo& field = *std::ranges::find_if(type.fields, isShaderField);
        const std::string* path = pathAt(component.keyOf(field));
        if (!path || path->empty() || !applies(field, type, *stored))
            return nullptr;
        // Only its uniforms are wanted, and those are read alike from every stage.
        ShaderLibrary::Paths paths;
        const auto* part = std::ranges::find(CustomShader::parts, "fragment", &CustomShader::Part::field);
        paths[part - CustomShader::parts.begin()] = *path;
        return materials.shaders().shader(paths, [&](Name) { return locate(component.keyOf(field)); });
    }

    Material overrides;
    for (const FieldInfo& field : type.fields) {
        if (const std::string* path = isShaderField(field) ? pathAt(component.keyOf(field)) : nullptr) {
            const Value value(*path);
            type.assign(&overrides, field, &value);
        }
    }
    const FieldKey fileKey{"Mesh", "material"};
    const std::string* file = pathAt(fileKey);
    const auto base = file && !file->empty() ? materials.file(*file, locate(fileKey)) : MaterialLibrary::plain();
    return materials.overridden(*base, overrides, [&](Name field) { return locate({type.name, field}); }).shader;
}

std::vector<ShaderParameter> parametersToShow(const CustomShader& shader, const ComponentType& component,
                                              const Record& object)
{
    if (&component != &componentType<Filter>())
        return shader.parameters;
    // A filter's uniforms follow the properties of their own names, with no hint.
    std::vector<ShaderParameter> parameters = withoutFilterInputs(shader)->parameters;
    for (ShaderParameter& each : parameters) {
        const bool isNumber = numbersIn(each.field.defaultValue).size() == 1;
        if (isNumber && each.property.empty() && object.find(FieldKey::property(each.field.name)))
            each.property = each.field.name;
    }
    return parameters;
}

} // namespace kiln
