#include "core/formats/SceneFile.h"

#include "core/base/Text.h"
#include "core/components/ComponentRegistry.h"
#include "core/components/Logic.h"
#include "core/components/PrefabLink.h"
#include "core/formats/MergeConflict.h"
#include "core/formats/toml/RecordWriter.h"
#include "core/reflect/TomlText.h"

namespace kiln {
namespace {

/// Name and tags, parent and other bare keys, conflicts, components, unknown components, uniforms, properties, and
/// logic last.
RecordWriter::Rank rankOf(FieldKey key)
{
    enum Section { Names, BareKeys, Components, UnknownComponents = 10'000, UniformValues, Properties, Rules };
    const auto [component, field] = ComponentRegistry::instance().find(key);
    if (key.isProperty() || key.isUniform())
        return {key.isProperty() ? Properties : UniformValues, 0};
    if (component == &componentType<PrefabLink>())
        return {BareKeys, 1};
    if (key.group == MergeConflict::group)
        return {BareKeys, 2};
    if (!component || !component->type->source.file.empty()) // A project's own are in one order, known or not.
        return {key.group.empty() ? BareKeys : UnknownComponents, 0};
    const std::vector<FieldInfo>& fields = component->type->fields;
    const auto position = static_cast<int>(field ? field - fields.data() : std::ssize(fields));
    if (component->type->bareKeys)
        return {component == &componentType<Logic>() ? Rules : Names, position};
    return {Components + static_cast<int>(component->index), key.isComponent() ? -1 : position};
}

void writeObject(std::string& out, const SceneObject& object)
{
    const Record& record = object.record;
    // In an instance of a prefab, a field that is set to its default still overrides the prefab's.
    const bool isInstance = record.find(PrefabLink::prefabKey) || record.find(PrefabLink::overridesKey);

    RecordWriter writer(record);
    if (!object.parent.empty())
        writer.add(ObjectKey::parent, tomlString(object.parent.text()));
    for (const ComponentType& component : ComponentRegistry::instance().all()) {
        if (!component.type->required && !component.type->bareKeys && record.hasGroup(component.type->name))
            writer.add(FieldKey::component(component.type->name), "{}");
    }
    for (const Record::Entry& entry : record.entries()) {
        const auto [component, field] = ComponentRegistry::instance().find(entry.key);
        const bool isKnown = component || entry.key.isProperty() || entry.key.isUniform();
        const bool covered =
            entry.key == ObjectKey::parent ? !object.parent.empty() : entry.key.isComponent() && isKnown;
        if (!covered)
            writer.add(entry, field, field && !isInstance && !component->type->assignedMask && !field->alwaysWritten);
    }
    out += '\n';
    writer.writeHeader(out, concat("[objects.", tomlKey(object.id.text()), ']'));
    writer.writeBody(out, rankOf);
}

} // namespace

std::string canonicalText(const Scene& scene)
{
    std::string out;
    RecordWriter header(scene.header);
    for (const Record::Entry& entry : scene.header.entries())
        header.add(entry, nullptr, false);
    header.writeHeader(out, concat("format = ", fileFormat));
    header.writeBody(out, [](FieldKey) { return RecordWriter::Rank(); });
    for (const ObjectId id : scene.subtree({}))
        writeObject(out, *scene.find(id));
    writeFooter(out, scene.footer);
    return out;
}

} // namespace kiln
