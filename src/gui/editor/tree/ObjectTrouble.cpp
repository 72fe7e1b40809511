#include "gui/editor/tree/ObjectTrouble.h"

#include "core/components/ComponentRegistry.h"
#include "core/components/PrefabLink.h"
#include "core/prefab/Expansion.h"
#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"

namespace kiln {
namespace {

bool hasBodyWithoutShape(const Scene& scene, const SceneObject& object, const Record& values)
{
    if (!values.hasGroup("Body") || values.hasGroup("Mesh") || values.hasGroup("Terrain")
        || object.valueOf({"Body", "size"}) != Value(glm::vec3(0))
        || object.valueOf({"Body", "kind"}) == Value("character"))
        return false;
    const bool hasChildren = object.inherited || !scene.children(object.id).empty();
    return !(hasChildren && object.valueOf({"Body", "shape"}) == Value("compound"));
}

StringList pathsIn(const Record::Entry& entry)
{
    const FieldInfo* field = ComponentRegistry::instance().find(entry.key).field;
    if (!field || field->asset == AssetKind::None || entry.value == Value(""))
        return {};
    if (const auto* path = entry.value.getIf<std::string>())
        return {*path};
    return entry.value.getIf<StringList>() ? entry.value.get<StringList>() : StringList();
}

} // namespace

QString troubleWith(Workspace& workspace, const SceneObject& object)
{
    const Record values = object.merged();
    QStringList lines;
    if (hasBodyWithoutShape(workspace.scene(), object, values))
        lines << Workspace::tr("Its body has no shape of its own, and is 1 m across. Give it a mesh or a size.");
    if (isOverride(object) && !object.inherited)
        lines << Workspace::tr("The prefab has no such part any more. Name another under Prefab, or delete this.");
    for (const Record::Entry& entry : values.entries()) {
        if (entry.value.type() == Value::Type::Raw)
            lines << Workspace::tr("%1 has no effect. Correct or remove it in the inspector.")
                         .arg(toQt(entry.key.text()));
        for (const std::string& path : pathsIn(entry)) {
            if (!workspace.document().files().resolve(path))
                lines << Workspace::tr("%1 is missing. Pick another file, or relink it under Assets.").arg(toQt(path));
        }
    }
    return lines.join('\n');
}

} // namespace kiln
