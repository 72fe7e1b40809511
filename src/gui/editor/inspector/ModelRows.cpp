#include "gui/editor/inspector/ModelRows.h"

#include "core/blender/BlendConverter.h"
#include "game/draw/Stage.h"
#include "game/scenes/ModelProperties.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/blender/EditInBlender.h"
#include "gui/editor/inspector/FieldRow.h"
#include "gui/editor/inspector/editors/FieldEditor.h"
#include "gui/editor/widgets/Controls.h"

#include <QBoxLayout>
#include <QPushButton>

namespace kiln {
namespace {

class BlenderLink : public FieldEditor {
public:
    explicit BlenderLink(const Binding& bound) : FieldEditor(bound)
    {
        QPushButton* link = makeLinkButton(FieldRow::tr("Edit in Blender"));
        link->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        link->setToolTip(plainToolTip(FieldRow::tr("Each save there shows here, and in a running game.")));
        box().addWidget(link);
        connect(link, &QPushButton::clicked, this,
                [this] { editInBlender(*binding().workspace, binding().value().get<std::string>()); });
    }

    void display(const Value& /*value*/) override {}
};

} // namespace

const CustomProperties::List& modelPropertiesOf(Workspace& workspace, ObjectId object)
{
    Stage& stage = workspace.stage();
    const Object shown = stage.world().find(object);
    const Mesh mesh = shown && shown.find<Mesh>() ? shown.read<Mesh>() : Mesh();
    return ModelProperties::shownFor(stage, mesh.model, mesh.part);
}

FieldRow* makeModelPropertyRow(Binding binding, const Value& modelValue)
{
    binding.label = toQt(binding.key.field);
    binding.field = {binding.key.field, modelValue.type(), modelValue,
                     FieldRow::tr("A custom property of the model. A value given here overrides it.").toStdString()};
    return new FieldRow(FieldEditor::create(binding));
}

FieldRow* makeEditInBlenderRow(Binding model)
{
    model.label.clear();
    auto* row = new FieldRow(new BlenderLink(model));
    row->setObjectName("editInBlender");
    row->removeRevertArrow();
    row->setCondition([model] { return isBlendFile(model.value().get<std::string>()); });
    return row;
}

} // namespace kiln
