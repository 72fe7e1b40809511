#include "gui/editor/inspector/ComponentRows.h"

#include "core/components/Animation.h"
#include "core/components/ComponentRegistry.h"
#include "core/components/Light.h"
#include "core/components/Mesh.h"
#include "core/components/PrefabLink.h"
#include "core/components/Transform.h"
#include "core/prefab/Overrides.h"
#include "core/scene/Document.h"
#include "core/scene/SceneEdits.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/content/Parts.h"
#include "gui/editor/content/Prefabs.h"
#include "gui/editor/inspector/FieldRow.h"
#include "gui/editor/inspector/ModelRows.h"
#include "gui/editor/inspector/editors/ChoiceEditors.h"
#include "gui/editor/inspector/editors/NumberEditors.h"
#include "gui/editor/inspector/outline/Outline.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/Section.h"

#include <QPushButton>

namespace kiln {
namespace {

SectionLink addSectionLink(Section& section, const char* name, const QString& text, std::function<bool()> applies,
                           const std::function<void()>& run)
{
    QPushButton* link = makeLinkButton(text);
    link->setObjectName(name);
    link->setProperty("indented", true);
    QObject::connect(link, &QPushButton::clicked, link, [applies, run] {
        if (applies())
            run();
    });
    section.addRow(link);
    return {link, std::move(applies)};
}

std::vector<SectionLink> addMeshLinks(Section& section, Workspace& workspace, ObjectId object)
{
    const auto lacksBody = [&workspace, object] {
        const SceneObject* written = workspace.scene().find(object);
        return written && !written->merged().hasGroup("Body");
    };
    const auto addBody = [&workspace, object] {
        workspace.apply(FieldRow::tr("Add Collider"), {addComponent(object, "Body")});
    };
    const auto hasParts = [&workspace, object] {
        return !instanceOf(workspace.scene(), object) && hasHiddenParts(workspace, object);
    };
    const auto editParts = [&workspace, object] { showParts(workspace, object); };
    return {addSectionLink(section, "addCollider", FieldRow::tr("Add a collider that fits"), lacksBody, addBody),
            addSectionLink(section, "modelParts", FieldRow::tr("Edit its parts"), hasParts, editParts)};
}

std::vector<SectionLink> addPrefabLinks(Section& section, Workspace& workspace, ObjectId object)
{
    const auto prefabFile = [&workspace, object]() -> Result<std::filesystem::path> {
        const SceneObject* instance = instanceOf(workspace.scene(), object);
        if (!instance || !instance->inherited)
            return Error();
        return workspace.document().files().resolve(instance->valueOf(PrefabLink::prefabKey)->get<std::string>());
    };
    const auto overrides = [&workspace, object] {
        const SceneObject* written = workspace.scene().find(object);
        return written ? overriddenKeys(*written) : std::vector<FieldKey>();
    };
    const auto hasFile = [prefabFile] { return static_cast<bool>(prefabFile()); };
    const auto hasParts = [&workspace, object] { return hasHiddenParts(workspace, object); };
    const auto hasOverrides = [overrides] { return !overrides().empty(); };
    return {addSectionLink(section, "openPrefab", FieldRow::tr("Open Prefab"), hasFile,
                           [&workspace, prefabFile] { emit workspace.openRequested(toQt(*prefabFile())); }),
            addSectionLink(section, "prefabParts", FieldRow::tr("Edit its parts"), hasParts,
                           [&workspace, object] { showParts(workspace, object); }),
            addSectionLink(section, "applyOverrides", FieldRow::tr("Apply all overrides to the prefab"), hasOverrides,
                           [&workspace, object, overrides] { applyToPrefab(workspace, object, overrides()); }),
            addSectionLink(section, "revertOverrides", FieldRow::tr("Revert all overrides"), hasOverrides,
                           [&workspace, object, overrides] { revertToPrefab(workspace, object, overrides()); })};
}

FieldRow* makeDirectionRow(Workspace& workspace, const std::shared_ptr<const ValueSource>& source)
{
    Binding rotation{&workspace, source, ObjectKey::rotation, *typeOf<Transform>().find("rotation"),
                     FieldRow::tr("Direction")};
    rotation.field.doc =
        FieldRow::tr("Where the light comes from, seen from above. The ring is the horizon.").toStdString();
    auto* row = new FieldRow(makeDirectionEditor(rotation));
    row->setObjectName("direction");
    row->removeRevertArrow();
    row->setCondition([source] { return source->value({"Light", "kind"}) != Value("point"); });
    return row;
}

FieldRow* makeAnimationRow(Workspace& workspace, const std::shared_ptr<const ValueSource>& source)
{
    const Binding animation{
        &workspace, source, FieldKey::component(typeOf<Animation>().name), {}, FieldRow::tr("Animation")};
    auto* row = new FieldRow(makeLinkEditor(animation, FieldRow::tr("Play an animation"), true));
    row->setObjectName("playAnimation");
    row->removeRevertArrow();
    row->setCondition([animation] { return hasClips(animation); });
    return row;
}

} // namespace

void addComponentField(Section& section, Binding binding)
{
    if (binding.key == FieldKey{"Mesh", "primitive"}) // A model takes its place.
        binding.field.relevantWhen = {"model", {""}};
    auto* row = new FieldRow(FieldEditor::create(binding));
    section.addRow(row);
    if (binding.key == FieldKey{"Mesh", "part"})
        row->setCondition([source = binding.source] { return source->value({"Mesh", "model"}) != Value(""); });
    if (binding.key == FieldKey{"Mesh", "model"})
        section.addRow(makeEditInBlenderRow(binding));
}

std::vector<SectionLink> addComponentExtras(Section& section, Workspace& workspace,
                                            const std::shared_ptr<const ValueSource>& source,
                                            const ComponentType& component, const Outline& outline)
{
    std::vector<SectionLink> links;
    if (&component == &componentType<Light>()) {
        section.addRow(makeDirectionRow(workspace, source));
    } else if (&component == &componentType<PrefabLink>()) {
        links = addPrefabLinks(section, workspace, source->object());
    } else if (&component == &componentType<Mesh>()) {
        links = addMeshLinks(section, workspace, source->object());
        if (std::ranges::count(outline.components, &componentType<Animation>()) == 0)
            section.addRow(makeAnimationRow(workspace, source));
    }
    return links;
}

} // namespace kiln
