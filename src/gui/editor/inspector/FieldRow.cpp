#include "gui/editor/inspector/FieldRow.h"

#include "gui/editor/QtText.h"
#include "gui/editor/inspector/editors/FieldEditor.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/ElidedLabel.h"

#include <QGridLayout>
#include <QToolButton>

namespace kiln {
namespace {

constexpr int rowHeight = 24;
constexpr int buttonWidth = 20;

} // namespace

FieldRow::FieldRow(FieldEditor* editor, QToolButton* button)
    : m_editor(editor)
    , m_label(new ElidedLabel(editor->binding().label,
                              editor->binding().field.type == Value::Type::Raw ? "warning" : "dim"))
    , m_condition([editor] { return editor->binding().isRelevant(); })
{
    const Binding& binding = editor->binding();
    setObjectName(toQt(binding.key.text()));
    m_label->setFixedHeight(rowHeight);
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_label->setToolTip(plainToolTip((objectName() + '\n' + toQt(binding.field.doc)).trimmed()));
    editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    if (!button) {
        button = m_revert = makeIconButton("revert", tr("Reset"));
        m_revert->setObjectName("revert");
        connect(m_revert, &QToolButton::clicked, this, [editor] { editor->binding().set(std::nullopt); });
    }
    button->setIconSize({12, 12});
    button->setFixedSize(buttonWidth, rowHeight);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 0, 0, 0);
    grid->setHorizontalSpacing(2);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(0, 7);
    grid->setColumnStretch(1, 13);
    grid->setColumnMinimumWidth(2, buttonWidth);
    grid->addWidget(m_label, 0, 0, Qt::AlignTop);
    grid->addWidget(button, 0, 2, Qt::AlignTop);
    if (editor->isWide())
        grid->addWidget(editor, 1, 0, 1, 2);
    else
        grid->addWidget(editor, 0, 1);
}

void FieldRow::removeRevertArrow()
{
    delete std::exchange(m_revert, nullptr);
}

void FieldRow::warn(const QString& why)
{
    m_label->setProperty("role", "warning");
    m_label->setToolTip(plainToolTip(objectName() + '\n' + why));
}

void FieldRow::refresh()
{
    const bool relevant = m_condition();
    setHidden(!relevant);
    if (!relevant)
        return;

    const Binding& binding = m_editor->binding();
    if (const Value value = binding.value(); value != m_displayed) {
        m_displayed = value;
        m_editor->display(value);
    }
    if (m_revert)
        m_revert->setHidden(!binding.source->isChanged(binding.key));
    setStyleFlag(*m_label, "mixed", binding.source->isMixed(binding.key));
}

} // namespace kiln
