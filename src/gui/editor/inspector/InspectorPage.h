#pragma once

#include "gui/editor/inspector/Binding.h"
#include "gui/editor/inspector/ComponentRows.h"
#include "gui/editor/inspector/outline/Outline.h"

#include <QWidget>

class QBoxLayout;
class QToolButton;

namespace kiln {

class FieldRow;
class MaterialFileSource;
class ObjectSource;
class Section;

/// The sections and rows for one Outline, made from the components' descriptions.
class InspectorPage : public QWidget {
    Q_OBJECT

public:
    InspectorPage(Workspace& workspace, PlaySession& play, Outline outline);

    const Outline& outline() const { return m_outline; }
    /// `material` is the content of the outline's material file.
    void refresh(Record material, const QString& filter);

private:
    using Source = std::shared_ptr<const ValueSource>;

    /// The selected objects that do, or do not, show a component.
    std::vector<ObjectId> objectsThat(bool show, const ComponentType& component) const;
    Binding bind(const Source& source, FieldKey key, const FieldInfo& field = {}) const;
    static FieldRow* addRow(Section& section, FieldRow* row);
    Section& addSection(const QString& title, const QIcon& icon);

    void addIdentity();
    void addComponent(const ComponentType& component);
    void addMaterialFile();
    void addLogic(const ComponentType& component);
    void addLogicSet(const LogicSetOutline& set);
    void addPatch(const PatchOutline& patch);
    void addProperties();
    void addUnusedUniforms();
    void addUnknownComponents();
    void addUnusable(Section& section, const Source& source, FieldKey key, const Value& value);
    void addUnusableOf(Section& section, Name group);
    QToolButton* makeCodeButton(const Location& place);
    QToolButton* makeRemoveButton(Name component);

    Workspace* m_workspace;
    PlaySession* m_play;
    Outline m_outline;
    std::shared_ptr<ObjectSource> m_allObjects;
    std::shared_ptr<MaterialFileSource> m_materialFile;
    QBoxLayout* m_layout;
    QList<FieldRow*> m_rows;
    std::vector<SectionLink> m_links;
};

} // namespace kiln
