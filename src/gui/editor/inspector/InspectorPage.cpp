#include "gui/editor/inspector/InspectorPage.h"

#include "core/components/ComponentRegistry.h"
#include "core/components/Identity.h"
#include "core/components/Logic.h"
#include "core/components/Material.h"
#include "core/components/Uniforms.h"
#include "core/formats/MergeConflict.h"
#include "core/scene/SceneEdits.h"
#include "gui/editor/PlainDescription.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/code/CodeKind.h"
#include "gui/editor/inspector/AddComponentButton.h"
#include "gui/editor/inspector/FieldRow.h"
#include "gui/editor/inspector/ModelRows.h"
#include "gui/editor/inspector/NamedValues.h"
#include "gui/editor/inspector/ObjectSource.h"
#include "gui/editor/inspector/editors/FieldEditor.h"
#include "gui/editor/inspector/material/MaterialFileSource.h"
#include "gui/editor/inspector/material/MaterialRows.h"
#include "gui/editor/inspector/material/ShaderUse.h"
#include "gui/editor/inspector/material/UniformRows.h"
#include "gui/editor/inspector/texture/TextureSection.h"
#include "gui/editor/theme/ObjectIcons.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/Section.h"

#include <QBoxLayout>
#include <QToolButton>

namespace kiln {

InspectorPage::InspectorPage(Workspace& workspace, PlaySession& play, Outline outline)
    : m_workspace(&workspace)
    , m_play(&play)
    , m_outline(std::move(outline))
    , m_allObjects(std::make_shared<ObjectSource>(workspace, play, m_outline.objects))
    , m_materialFile(std::make_shared<MaterialFileSource>(workspace, m_outline.materialFile))
    , m_layout(new QVBoxLayout(this))
{
    m_layout->setContentsMargins(6, 0, 6, 10);
    m_layout->setSpacing(4);
    for (const ComponentType* component : m_outline.components) {
        if (component == &componentType<Logic>()) { // Every object shows it, below its material.
            for (const Outline::Texture& texture : m_outline.textures)
                m_layout->addWidget(makeTextureSection(workspace, texture));
        }
        if (component == &componentType<Identity>())
            addIdentity();
        else if (component == &componentType<Logic>())
            addLogic(*component);
        else if (component != &componentType<Uniforms>()) // Its values are with the shaders that take them.
            addComponent(*component);
        if (component == &componentType<Material>() && !m_outline.materialFile.empty())
            addMaterialFile();
    }
    for (const PatchOutline& patch : m_outline.patches)
        addPatch(patch);
    addUnusedUniforms();
    addProperties();
    addUnknownComponents();
    m_layout->addSpacing(6);
    m_layout->addWidget(
        makeAddComponentButton(workspace, [this](const ComponentType& each) { return objectsThat(false, each); }));
    m_layout->addStretch(1);
    m_rows = findChildren<FieldRow*>();
}

void InspectorPage::refresh(Record material, const QString& filter)
{
    m_materialFile->setContent(std::move(material));
    for (FieldRow* row : std::as_const(m_rows))
        row->refresh(filter);
    for (const auto& [link, applies] : m_links)
        link->setHidden(!filter.isEmpty() || !applies());
    for (Section* section : findChildren<Section*>(QString(), Qt::FindDirectChildrenOnly)) {
        section->setHidden(!filter.isEmpty()
                           && std::ranges::all_of(section->findChildren<FieldRow*>(), &QWidget::isHidden));
    }
}

std::vector<ObjectId> InspectorPage::objectsThat(bool show, const ComponentType& component) const
{
    std::vector<ObjectId> ids = m_outline.objects;
    std::erase_if(ids, [&](ObjectId id) {
        const SceneObject* object = m_workspace->scene().find(id);
        return !object || showsComponent(m_workspace->scene(), *object, component) != show;
    });
    return ids;
}

Binding InspectorPage::bind(const Source& source, FieldKey key, const FieldInfo& field) const
{
    return {m_workspace, source, key, field, displayName(key.field)};
}

FieldRow* InspectorPage::addRow(Section& section, FieldRow* row)
{
    section.addRow(row);
    return row;
}

Section& InspectorPage::addSection(const QString& title, const QIcon& icon)
{
    auto* section = new Section(title, icon);
    m_layout->addWidget(section);
    return *section;
}

void InspectorPage::addIdentity()
{
    const ComponentType& identity = componentType<Identity>();
    for (const FieldInfo& field : identity.type->fields) {
        auto* row = new FieldRow(FieldEditor::create(bind(m_allObjects, identity.keyOf(field), field)));
        row->removeRevertArrow();
        m_layout->addWidget(row);
    }
    m_layout->addSpacing(4);
}

void InspectorPage::addComponent(const ComponentType& component)
{
    const TypeInfo& type = *component.type;
    const auto source = std::make_shared<ObjectSource>(*m_workspace, *m_play, objectsThat(true, component));
    Section& section = addSection(displayName(type.name), theme::componentIcon(type.name));
    section.setHeaderToolTip(plainDescription(type.doc));
    if (codeKindOf(type.source.file) != CodeKind::None)
        section.addHeaderButton(makeCodeButton(type.source));
    const auto addUniforms = [&] { addObjectUniforms(section, *m_workspace, *m_play, m_outline, component); };
    if (&component == &componentType<Material>()) {
        addMaterialRows(section, *m_workspace, source, type.name, addUniforms);
        section.addRow(makeNewMaterialLink(*m_workspace, source->objects()));
    } else {
        Section* place = &section;
        for (const FieldInfo& field : type.fields) {
            if (!field.heading.empty())
                section.addRow(place = new Section(toQt(field.heading), {}));
            addComponentField(*place, bind(source, component.keyOf(field), field));
        }
        if (namesShaders(component))
            addUniforms();
    }
    std::ranges::move(addComponentExtras(section, *m_workspace, source, component, m_outline),
                      std::back_inserter(m_links));
    addUnusableOf(section, type.name);
    if (!type.required && !type.bareKeys)
        section.addHeaderButton(makeRemoveButton(type.name));
}

void InspectorPage::addMaterialFile()
{
    const QString path = toQt(m_outline.materialFile);
    Section& section = addSection(path.section('/', -1), theme::icon("file", theme::dimText));
    section.setObjectName("materialFile");
    section.setHeaderToolTip(tr("%1\nA change here shows on every object that uses this file.").arg(path));
    addMaterialRows(section, *m_workspace, m_materialFile, {},
                    [&] { addFileUniforms(section, *m_workspace, m_materialFile, m_outline); });
    for (const auto& [key, value] : m_outline.materialExtras.unusable)
        addUnusable(section, m_materialFile, key, value);
}

void InspectorPage::addLogic(const ComponentType& component)
{
    const TypeInfo& type = *component.type;
    const auto source = std::make_shared<LogicSource>(*m_workspace, *m_play, m_outline.objects);
    Section& section = addSection(displayName(type.name), theme::componentIcon(type.name));
    section.setHeaderToolTip(plainDescription(type.doc));
    for (const FieldInfo& field : type.fields) {
        FieldRow* row = addRow(section, new FieldRow(FieldEditor::create(bind(source, component.keyOf(field), field))));
        if (component.keyOf(field) == ObjectKey::logicSetsOff) // Each set has a switch in its own section.
            row->setCondition([source] { return hasStraySetsOff(*source); });
    }
    addUnusableOf(section, type.name);
    for (const LogicSetOutline& set : m_outline.logicSets)
        addLogicSet(set);
}

void InspectorPage::addLogicSet(const LogicSetOutline& set)
{
    std::vector<ObjectId> users = m_outline.objects;
    std::erase_if(users, [&](ObjectId id) {
        const SceneObject* object = m_workspace->scene().find(id);
        return !object || std::ranges::count(object->valueOf(ObjectKey::logicSets)->get<StringList>(), set.path) == 0;
    });
    const auto source = std::make_shared<ObjectSource>(*m_workspace, *m_play, std::move(users));
    const bool sharesTitle = ComponentRegistry::instance().find(Name(set.title().toStdString())) != nullptr;
    Section& section =
        addSection(sharesTitle ? tr("%1 Logic").arg(set.title()) : set.title(), theme::icon("logic", theme::dimText));
    section.setHeaderToolTip(toQt(set.path + '\n' + set.summary.doc).trimmed());
    section.addHeaderButton(makeCodeButton({set.path}));

    Binding running =
        bind(std::make_shared<LogicSetSwitch>(source, set.path), ObjectKey::logicSetsOff, {.defaultValue = true});
    running.label = tr("Running");
    running.field.doc = tr("A set that is off waits for a LogicSet actuator to switch it on.").toStdString();
    addRow(section, new FieldRow(FieldEditor::create(running)))->setObjectName("running " + toQt(set.path));
    for (const LogicSummary::Parameter& parameter : set.summary.parameters) {
        Binding binding = bind(source, FieldKey::property(parameter.name), fieldFor(parameter));
        if (const QString repeated = set.title() + ' '; binding.label.startsWith(repeated))
            binding.label.remove(0, repeated.size());
        addRow(section, new FieldRow(FieldEditor::create(binding)));
    }
}

void InspectorPage::addPatch(const PatchOutline& patch)
{
    Section& section = addSection(toQt(patch.path).section('/', -1), theme::componentIcon("Sound"));
    section.setHeaderToolTip(tr("%1\nThese properties are sent to the patch's receivers.").arg(toQt(patch.path)));
    for (const audio::Patch::Parameter& parameter : patch.parameters)
        addRow(section, new FieldRow(FieldEditor::create(
                            bind(m_allObjects, FieldKey::property(parameter.name), fieldFor(parameter)))));
}

QToolButton* InspectorPage::makeCodeButton(const Location& place)
{
    QToolButton* button = makeIconButton("rename", tr("Open %1").arg(toQt(place.file)));
    button->setObjectName("openCode");
    connect(button, &QToolButton::clicked, this,
            [this, place] { emit m_workspace->codeRequested(toQt(place.file), place.line); });
    return button;
}

void InspectorPage::addProperties()
{
    Section& section = addSection(tr("Properties"), theme::icon("properties", theme::dimText));
    section.setHeaderToolTip(tr("Values of your own, for logic and HUDs to read and change."));
    addUnusableOf(section, propertiesGroup);
    for (const auto& [name, value] : m_outline.modelProperties)
        addRow(section, makeModelPropertyRow(bind(m_allObjects, FieldKey::property(name)), value));
    for (const auto& [key, type] : m_outline.extras.named)
        addRow(section, makeNamedValueRow(bind(m_allObjects, key), type));
    section.addRow(makeNamedValueAdder(bind(m_allObjects, FieldKey::component(propertiesGroup))));
}

void InspectorPage::addUnusedUniforms()
{
    // Another selected object's shader may well take them.
    const auto active = std::make_shared<ObjectSource>(*m_workspace, *m_play, std::vector{m_outline.objects.back()});
    const std::vector<QWidget*> rows =
        makeUnusedUniformRows(*m_workspace, active, m_outline.otherUniforms, m_outline.shaders);
    if (rows.empty())
        return;
    Section& section = addSection(tr("Unused Uniforms"), theme::icon("warning", theme::warning));
    section.setHeaderToolTip(tr("No shader of this object takes these values. Saving keeps them."));
    for (QWidget* row : rows)
        section.addRow(row);
}

void InspectorPage::addUnknownComponents()
{
    std::vector<Name> groups;
    for (const auto& [key, value] : m_outline.extras.unusable) {
        const bool hasSection = key.group == propertiesGroup || ComponentRegistry::instance().find(key.group);
        if (!hasSection && std::ranges::find(groups, key.group) == groups.end())
            groups.push_back(key.group);
    }
    for (const Name group : groups) {
        Section& section =
            addSection(group.empty() ? tr("Other Keys") : toQt(group), theme::icon("warning", theme::warning));
        section.setHeaderToolTip(group == MergeConflict::group
                                     ? tr("A merge left these unsettled. Pick a side with Settle, above the viewport.")
                                     : tr("This version of Kiln cannot use these values. Saving keeps them."));
        addUnusableOf(section, group);
        if (!group.empty() && group != uniformsGroup)
            section.addHeaderButton(makeRemoveButton(group));
    }
}

void InspectorPage::addUnusable(Section& section, const Source& source, FieldKey key, const Value& value)
{
    if (key.isComponent() && value.type() != Value::Type::Raw)
        return;
    Binding binding = bind(source, key, {.type = Value::Type::Raw, .defaultValue = value});
    binding.label = toQt(key.isComponent() ? key.group : key.field);
    binding.field.doc =
        tr("This has no effect: its name is unknown, or its value does not fit. Saving keeps it.").toStdString();
    QToolButton* remove = makeIconButton("close", tr("Remove"));
    connect(remove, &QToolButton::clicked, this, [binding] { binding.set(std::nullopt); });
    addRow(section, new FieldRow(FieldEditor::create(binding), remove))->setObjectName("unusable " + toQt(key.text()));
}

void InspectorPage::addUnusableOf(Section& section, Name group)
{
    const auto active = std::make_shared<ObjectSource>(*m_workspace, *m_play, std::vector{m_outline.objects.back()});
    for (const auto& [key, value] : m_outline.extras.unusable) {
        if (key.group == group)
            addUnusable(section, active, key, value);
    }
}

QToolButton* InspectorPage::makeRemoveButton(Name component)
{
    const bool overrides = component == typeOf<Material>().name;
    const QString label = (overrides ? tr("Reset %1") : tr("Remove %1")).arg(toQt(component));
    QToolButton* button = makeIconButton(overrides ? "revert" : "delete", label);
    button->setObjectName("removeComponent");
    if (const auto& inherited = m_workspace->scene().find(m_outline.objects.back())->inherited;
        !overrides && inherited && inherited->hasGroup(component)) {
        button->setEnabled(false);
        button->setToolTip(plainToolTip(tr("This comes from the prefab. Open that to remove it.")));
    }
    connect(button, &QToolButton::clicked, this, [this, component, label] {
        Edits edits;
        for (const ObjectId id : m_outline.objects)
            std::ranges::move(removeComponent(m_workspace->scene(), id, component), std::back_inserter(edits));
        m_workspace->apply(label, edits);
    });
    return button;
}

} // namespace kiln
