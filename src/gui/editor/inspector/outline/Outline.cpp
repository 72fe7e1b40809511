#include "gui/editor/inspector/outline/Outline.h"

#include "core/components/ComponentRegistry.h"
#include "core/components/Material.h"
#include "core/components/PrefabLink.h"
#include "game/draw/Stage.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/inspector/ModelRows.h"
#include "gui/editor/inspector/material/ShaderUse.h"
#include "gui/editor/inspector/material/UniformSources.h"
#include "gui/editor/inspector/texture/TextureUse.h"
#include "gui/editor/play/PlaySession.h"

namespace kiln {
namespace {

Outline::Extras extrasOf(const Record& record, Name namedGroup, const std::function<bool(FieldKey)>& isKnown)
{
    Outline::Extras extras;
    for (const auto& [key, value, line] : record.entries()) {
        const bool isNamed = key.group == namedGroup;
        if (value.type() == Value::Type::Raw || (!isNamed && !isKnown(key)))
            extras.unusable.emplace_back(key, value);
        else if (isNamed && !key.isComponent())
            extras.named.emplace_back(key, value.type());
    }
    const auto byKey = [](const auto& entry) { return entry.first.text(); };
    std::ranges::sort(extras.named, {}, byKey);
    std::ranges::sort(extras.unusable, {}, byKey);
    return extras;
}

bool isObjectKey(FieldKey key)
{
    const auto [component, field] = ComponentRegistry::instance().find(key);
    return field || (component && key.isComponent()) || key.isUniform();
}

bool isMaterialKey(FieldKey key)
{
    return key.group.empty() && typeOf<Material>().find(key.field);
}

/// Giving a parameter a value must leave the outline as it is, or the row would be replaced under the user's hands.
Outline::Named uniformsNotTakenBy(const Outline::Shaders& shaders, const Record& record)
{
    Outline::Named named = extrasOf(record, uniformsGroup, [](FieldKey) { return true; }).named;
    std::erase_if(named, [&](const auto& each) {
        return std::ranges::any_of(shaders, [&](const auto& shader) {
            const ShaderParameter* parameter = shader->findParameter(each.first.field);
            return parameter && fitTo(*parameter, *record.find(each.first));
        });
    });
    return named;
}

void addShader(Outline::Shaders& shaders, std::shared_ptr<const CustomShader> shader)
{
    if (shader && std::ranges::count(shaders, shader) == 0)
        shaders.push_back(std::move(shader));
}

std::vector<Outline::Texture> texturesOf(Workspace& workspace, const Record& object, const Record& material,
                                         const Outline::Shaders& shaders)
{
    std::vector<Outline::Texture> textures;
    for (const Name file : texturesNamedIn(workspace, {&object, &material}, shaders)) {
        Outline::Texture& texture = textures.emplace_back(Outline::Texture{file, {}, {}});
        addShader(texture.shaders, shaderOfTexture(workspace, file));
        texture.otherUniforms = uniformsNotTakenBy(texture.shaders, contentOfTexture(workspace, file));
    }
    return textures;
}

/// One to which the object gives a value of another kind is left to be shown as its own.
void takeModelProperties(Outline& outline, CustomProperties::List properties)
{
    const auto isNumber = [](Value::Type type) { return type == Value::Type::Int || type == Value::Type::Float; };
    Outline::Named& named = outline.extras.named;
    for (auto& [name, value] : properties) {
        const auto own = std::ranges::find(named, FieldKey::property(name), &Outline::Named::value_type::first);
        if (own != named.end()) {
            if (own->second != value.type() && (!isNumber(own->second) || value.type() != Value::Type::Float))
                continue;
            named.erase(own);
        }
        outline.modelProperties.emplace_back(name, std::move(value));
    }
}

} // namespace

std::pair<Outline, Record> Outline::of(Workspace& workspace, const PlaySession& play)
{
    const SceneObject* object =
        workspace.selection().empty() ? nullptr : workspace.scene().find(workspace.selection().back());
    if (!object)
        return {};

    Outline outline{workspace.selection()};
    for (const ComponentType& component : ComponentRegistry::instance().all()) {
        if (!showsComponent(workspace.scene(), *object, component))
            continue;
        outline.components.push_back(&component);
        if (namesShaders(component))
            addShader(outline.shaders, shaderOf(workspace, play, object->id, component));
    }
    outline.otherUniforms = uniformsNotTakenBy(outline.shaders, object->merged());
    outline.extras = extrasOf(object->merged(), propertiesGroup, isObjectKey);
    if (const Record* running = play.runningValues(object->id)) // Logic adds properties of its own.
        outline.extras.named = extrasOf(*running, propertiesGroup, isObjectKey).named;

    outline.logicSets = LogicSetOutline::of(*object, workspace.document().files());
    outline.patches = PatchOutline::of(*object, workspace.document().files());
    takeModelProperties(outline, modelPropertiesOf(workspace, object->id));
    const auto leaveOut = [&outline](const auto& parameters) {
        for (const auto& parameter : parameters) {
            std::erase_if(outline.extras.named, [&](const auto& each) { return each.first.field == parameter.name; });
            std::erase_if(outline.modelProperties, [&](const auto& each) { return each.first == parameter.name; });
        }
    };
    for (const LogicSetOutline& set : outline.logicSets)
        leaveOut(set.summary.parameters);
    for (const PatchOutline& patch : outline.patches)
        leaveOut(patch.parameters);

    const FieldKey fileKey{"Mesh", "material"};
    const Name path = object->valueOf(fileKey)->get<std::string>();
    Result<SettingsFile> material = path.empty() ? Result<SettingsFile>(Error()) : workspace.document().material(path);
    outline.textures = texturesOf(workspace, object->merged(), material ? material->record : Record(), outline.shaders);
    if (!material)
        return {outline, {}};
    outline.materialFile = path;
    outline.materialExtras = extrasOf(material->record, uniformsGroup, isMaterialKey);
    addShader(outline.materialShaders,
              workspace.stage().materials().file(path, workspace.scene().locate(object->id, fileKey))->shader);
    addShader(outline.materialShaders, shaderOf(workspace, play, object->id, componentType<Material>()));
    outline.materialExtras.named = uniformsNotTakenBy(outline.materialShaders, material->record);
    return {outline, std::move(material->record)};
}

bool showsComponent(const Scene& scene, const SceneObject& object, const ComponentType& component)
{
    if (&component == &componentType<PrefabLink>()) {
        const SceneObject* parent = scene.find(object.parent);
        return object.find(PrefabLink::prefabKey) || object.find(PrefabLink::overridesKey)
               || (parent && parent->inherited);
    }
    const auto has = [&object](Name group) {
        return object.record.hasGroup(group) || (object.inherited && object.inherited->hasGroup(group));
    };
    const TypeInfo& type = *component.type;
    return type.required || type.bareKeys || has(type.name)
           || (&component == &componentType<Material>() && has("Mesh"));
}

} // namespace kiln
