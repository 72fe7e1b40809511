#include "gui/editor/inspector/editors/FieldEditor.h"

#include "gui/editor/Workspace.h"
#include "gui/editor/inspector/editors/ChoiceEditors.h"
#include "gui/editor/inspector/editors/NameEditor.h"
#include "gui/editor/inspector/editors/NumberEditors.h"
#include "gui/editor/inspector/editors/ShaderEditor.h"
#include "gui/editor/inspector/editors/TextEditors.h"

#include <QBoxLayout>

namespace kiln {

FieldEditor* FieldEditor::create(const Binding& binding)
{
    const FieldInfo& field = binding.field;
    switch (field.type) {
    case Value::Type::Bool: return makeSwitchEditor(binding);
    case Value::Type::Int:
    case Value::Type::Float:
    case Value::Type::Vec2: return makeNumberEditor(binding);
    case Value::Type::Vec3:
    case Value::Type::Vec4:
        return field.hint == FieldHint::Color ? makeColorEditor(binding) : makeNumberEditor(binding);
    case Value::Type::Strings: return makeListEditor(binding);
    case Value::Type::Raw: return makeRawEditor(binding);
    case Value::Type::String: break;
    }
    if (!field.choices.empty())
        return makeChoiceEditor(binding);
    if (field.asset == AssetKind::Shader || field.asset == AssetKind::Surface)
        return makeShaderEditor(binding);
    if (field.asset != AssetKind::None)
        return makeAssetEditor(binding);
    if (field.hint == FieldHint::Object || field.hint == FieldHint::Property)
        return makeNameEditor(binding);
    if (field.hint == FieldHint::Clip)
        return makeClipEditor(binding);
    return field.hint == FieldHint::Code ? makeLogicEditor(binding) : makeLineEditor(binding);
}

FieldEditor::FieldEditor(Binding binding, Qt::Orientation orientation)
    : m_binding(std::move(binding))
    , m_box(new QBoxLayout(orientation == Qt::Horizontal ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, this))
{
    m_box->setContentsMargins(0, 0, 0, 0);
    m_box->setSpacing(3);
}

void FieldEditor::beginDrag()
{
    m_beforeDrag = m_binding.value();
    m_binding.workspace->beginGesture();
}

void FieldEditor::endDrag() const
{
    m_binding.workspace->endGesture();
}

void FieldEditor::cancelDrag() const
{
    m_binding.workspace->cancelGesture();
    m_binding.source->dragCancelled(m_binding.key, m_beforeDrag);
}

} // namespace kiln
