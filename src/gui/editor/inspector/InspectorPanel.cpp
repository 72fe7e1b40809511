#include "gui/editor/inspector/InspectorPanel.h"

#include "core/scene/History.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/inspector/InspectorPage.h"
#include "gui/editor/inspector/QuietRestyling.h"
#include "gui/editor/inspector/SpawnedPage.h"
#include "gui/editor/play/PlaySession.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/ElidedLabel.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLineEdit>
#include <QScrollArea>

namespace kiln {
namespace {

/// Whether replacing the page would take a field from under the user's hands.
bool isBeingUsed(const QWidget& page)
{
    const auto* line = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    const bool typing = page.isAncestorOf(QApplication::focusWidget()) && (!line || !line->isReadOnly());
    return typing || QApplication::activePopupWidget();
}

} // namespace

InspectorPanel::InspectorPanel(Workspace& workspace, PlaySession& play, QWidget* parent)
    : QWidget(parent)
    , m_workspace(&workspace)
    , m_play(&play)
    , m_filter(makeFilterField(tr("Filter fields")))
    , m_note(new ElidedLabel)
    , m_hint(makePlainLabel(tr("Select an object to see\nand change its values."), "dim"))
    , m_scroll(new QScrollArea)
{
    setAttribute(Qt::WA_StyledBackground);
    setMinimumWidth(280);
    m_note->setObjectName("inspectorNote");
    m_note->setContentsMargins(14, 7, 8, 7);
    m_hint->setAlignment(Qt::AlignCenter);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setWidgetResizable(true);
    m_scroll->setWidget(new QWidget);
    (new QVBoxLayout(m_scroll->widget()))->setContentsMargins(0, 0, 0, 0);
    m_scroll->widget()->layout()->addWidget(m_hint);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_scroll);
    layout->addWidget(m_note); // Below, so that no field moves when it appears.

    // historyChanged() follows every edit and every asset's arrival, and also the end of a drag.
    connect(&workspace, &Workspace::historyChanged, this, [this] { refresh(Cause::User); });
    connect(&workspace, &Workspace::selectionChanged, this, [this] { refresh(Cause::User); });
    connect(&play, &PlaySession::runningValuesChanged, this, [this] { refresh(Cause::Game); });
    m_filter->setObjectName("fieldFilter");
    m_filter->setParent(this);
    connect(m_filter, &QLineEdit::textChanged, this, [this] { refresh(Cause::User); });
    connect(&workspace, &Workspace::runningChanged, this, [this] {
        if (!m_workspace->inScratch()) // The timeline's preview.
            refresh(Cause::Game);
    });
    refresh(Cause::User);
}

void InspectorPanel::refresh(Cause cause)
{
    auto [outline, material] = Outline::of(*m_workspace, *m_play);
    const bool sameObjects = m_page && m_page->outline().objects == outline.objects;
    const bool mustWait =
        sameObjects && (m_workspace->history().inGesture() || (cause == Cause::Game && isBeingUsed(*m_page)));
    if (outline.objects.empty() || !m_page || (m_page->outline() != outline && !mustWait)) {
        const QuietRestyling quiet;
        auto* page = outline.objects.empty() ? nullptr : new InspectorPage(*m_workspace, *m_play, std::move(outline));
        replacePage(std::exchange(m_page, page), page);
    }
    refreshSpawned();
    m_hint->setHidden(m_spawnedPage || !m_workspace->activeObject().empty());

    if (m_page) {
        m_page->refresh(std::move(material), m_filter->text().trimmed());
        m_page->setEnabled(!m_play->hasEnded(m_page->outline().objects.back()));
        m_page->show();
    }
    m_note->setText(noteText());
    m_note->setHidden(m_note->text().isEmpty());
}

void InspectorPanel::refreshSpawned()
{
    const ObjectId object = m_workspace->spawned();
    const Record* values =
        m_workspace->inScratch() && m_workspace->selection().empty() ? m_play->runningValues(object) : nullptr;
    const auto isProperty = [](const Record::Entry& entry) { return entry.key.isProperty(); };
    if (values && object.empty() && std::ranges::none_of(values->entries(), isProperty))
        values = nullptr;
    if (!m_spawnedPage || m_spawnedPage->object() != object || (object.empty() && !values)
        || (values && !m_spawnedPage->fits(*values) && !isBeingUsed(*m_spawnedPage))) {
        auto* page = values ? new SpawnedPage(*m_workspace, *m_play, object) : nullptr;
        replacePage(std::exchange(m_spawnedPage, page), page);
    }
    if (!m_spawnedPage)
        return;
    if (values)
        m_spawnedPage->refresh();
    m_spawnedPage->setEnabled(values != nullptr);
    m_spawnedPage->show();
}

void InspectorPanel::replacePage(QWidget* old, QWidget* page)
{
    if (page)
        m_scroll->widget()->layout()->addWidget(page);
    if (!old)
        return;
    // Hiding would pass the focus on as Tab does. Clearing it also applies what was typed, to the old objects.
    if (old->isAncestorOf(QApplication::focusWidget()))
        QApplication::focusWidget()->clearFocus();
    old->hide();
    old->deleteLater(); // One of its controls may be the caller.
}

QString InspectorPanel::noteText() const
{
    const std::vector<ObjectId>& selection = m_workspace->selection();
    if (m_workspace->activeObject().empty())
        return m_spawnedPage ? tr("Game-wide. Changes are not kept.") : QString();
    if (m_play->hasEnded(m_workspace->activeObject()))
        return tr("The game has ended this object.");
    if (selection.empty())
        return tr("Only in this game. Changes are not kept.");
    if (selection.size() > 1)
        return tr("Editing %1 objects. Labels in italics differ.").arg(selection.size());
    return m_workspace->inScratch() ? tr("Live values from the running game") : QString();
}

} // namespace kiln
