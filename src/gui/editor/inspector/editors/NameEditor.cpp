#include "gui/editor/inspector/editors/NameEditor.h"

#include "game/draw/Stage.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/widgets/fields/ChoiceBox.h"
#include "logic/LogicSystem.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace kiln {
namespace {

/// Logic declares properties too, so it is run as far as that on a copy of the scene.
QStringList propertyNamesFor(const Binding& binding)
{
    Workspace& workspace = *binding.workspace;
    SceneInstance instance(workspace.scene(), &workspace.stage().prefabs());
    World game;
    const Object globals = game.create("game");
    Diagnostics unheard;
    LogicSystem(instance, workspace.stage().assets().files(), unheard, globals).refresh();

    const std::string named = binding.source->value({binding.key.group, "object"}).value_or("").get<std::string>();
    std::vector<Object> holders{named.empty() ? globals : instance.world().findByName(named)};
    for (Object each = instance.world().find(binding.source->object()); each && named.empty(); each = each.parent())
        holders.push_back(each);
    QStringList names;
    for (const Object holder : holders) {
        for (const Name name : holder ? holder.world().propertyNames() : std::vector<Name>()) {
            if (holder.get(FieldKey::property(name)))
                names.append(toQt(name));
        }
    }
    return names;
}

QStringList objectNamesFor(const Binding& binding)
{
    World& world = binding.workspace->stage().world();
    QStringList names;
    for (Slot slot = world.first(); slot != noSlot; slot = world.next(slot))
        names.append(toQt(world.at(slot).name()));
    return names;
}

class NameEditor : public FieldEditor {
public:
    explicit NameEditor(const Binding& bound) : FieldEditor(bound), m_box(new ChoiceBox)
    {
        m_box->setAccessibleName(bound.label);
        m_box->setEditable(true);
        m_box->setInsertPolicy(QComboBox::NoInsert);
        m_box->setCompleter(nullptr);
        box().addWidget(m_box);
        connect(m_box, &ChoiceBox::aboutToPopUp, this, &NameEditor::fill);
        connect(m_box, qOverload<int>(&QComboBox::activated), this, &NameEditor::commit);
        connect(m_box->lineEdit(), &QLineEdit::editingFinished, this, &NameEditor::commit);
    }

    void display(const Value& value) override
    {
        if (!m_box->lineEdit()->isModified())
            m_box->setEditText(toQt(value.get<std::string>()));
    }

private:
    void fill()
    {
        QStringList names =
            binding().field.hint == FieldHint::Object ? objectNamesFor(binding()) : propertyNamesFor(binding());
        names.append(QString()); // For none.
        names.removeDuplicates();
        names.sort(Qt::CaseInsensitive);
        const QString current = m_box->currentText();
        m_box->clear();
        m_box->addItems(names);
        m_box->setCurrentIndex(names.indexOf(current));
        m_box->setEditText(current);
    }

    void commit()
    {
        m_box->lineEdit()->setModified(false);
        if (const Value typed = m_box->currentText().toStdString(); typed != binding().value())
            binding().set(typed);
    }

    ChoiceBox* m_box;
};

} // namespace

FieldEditor* makeNameEditor(const Binding& binding)
{
    return new NameEditor(binding);
}

} // namespace kiln
