#include "gui/editor/inspector/FieldRow.h"

#include "core/base/Text.h"
#include "core/prefab/Overrides.h"
#include "core/scene/Document.h"
#include "gui/editor/PlainDescription.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/content/Prefabs.h"
#include "gui/editor/content/project/Relocation.h"
#include "gui/editor/inspector/editors/FieldEditor.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/ElidedLabel.h"

#include <QGridLayout>
#include <QMenu>
#include <QMimeData>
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
    setAcceptDrops(binding.field.asset != AssetKind::None);
    m_label->setFixedHeight(rowHeight);
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_label->setToolTip(plainToolTip((objectName() + '\n' + plainDescription(binding.field.doc)).trimmed()));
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

void FieldRow::refresh(const QString& filter)
{
    const bool relevant =
        (m_label->text().contains(filter, Qt::CaseInsensitive) || objectName().contains(filter, Qt::CaseInsensitive))
        && m_condition();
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
    setStyleFlag(*m_label, "overridden", isOverridden());
}

void FieldRow::contextMenuEvent(QContextMenuEvent* event)
{
    if (!isOverridden())
        return event->ignore();
    const Binding& binding = m_editor->binding();
    auto* menu = new QMenu(window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto& [text, run] :
         {std::pair(tr("&Apply to Prefab"), &applyToPrefab), std::pair(tr("&Revert to Prefab"), &revertToPrefab)}) {
        menu->addAction(
            text, [binding, run = run] { run(*binding.workspace, binding.source->object(), std::array{binding.key}); });
    }
    menu->popup(event->globalPos());
}

void FieldRow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction); // After a move, a file manager would delete the file.
    event->setAccepted(!suitablePath(*event->mimeData()).empty());
}

void FieldRow::dropEvent(QDropEvent* event)
{
    const std::string path = suitablePath(*event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_editor->binding().change([&path](Value present) -> Value {
        auto* list = present.getIf<StringList>();
        if (list && std::ranges::find(*list, path) == list->end())
            list->push_back(path);
        return list ? present : path;
    });
}

bool FieldRow::isOverridden() const
{
    const Binding& binding = m_editor->binding();
    const SceneObject* object = binding.workspace->scene().find(binding.source->object());
    return object && object->inherited && std::ranges::count(overriddenKeys(*object), binding.key) > 0;
}

std::string FieldRow::suitablePath(const QMimeData& data) const
{
    const Binding& binding = m_editor->binding();
    if (data.urls().size() != 1)
        return {};
    std::string path = binding.workspace->document().files().relative(toPath(data.urls().front().toLocalFile()));
    return isInsideProject(path) && isOfKind(path, binding.field.asset) ? path : "";
}

} // namespace kiln
