#include "gui/editor/visibility/FindingList.h"

#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace kiln {
namespace {

QLabel* makeParagraph(const QString& text, const char* role)
{
    QLabel* label = makePlainLabel(text, role);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

} // namespace

FindingList::FindingList(Workspace& workspace) : m_workspace(&workspace)
{
    (new QVBoxLayout(this))->setContentsMargins({});
}

void FindingList::display(const QString& heading, ObjectId subject, const std::vector<Finding>& findings)
{
    delete std::exchange(m_content, new QWidget);
    QLabel* title = makePlainLabel(heading);
    QFont bold = title->font();
    bold.setWeight(QFont::DemiBold);
    title->setFont(bold);

    auto* entries = new QVBoxLayout(m_content);
    entries->setContentsMargins({});
    entries->setSpacing(8);
    entries->addWidget(title);
    for (const Finding& finding : findings)
        entries->addLayout(makeEntry(finding, finding.object != subject));
    layout()->addWidget(m_content);
}

QLayout* FindingList::makeEntry(const Finding& finding, bool isNamed)
{
    auto* words = new QVBoxLayout;
    words->setSpacing(3);
    QLabel* text = makeParagraph(toQt((isNamed ? finding.name + ": " : "") + finding.text), "");
    text->setObjectName(toQt(finding.cause));
    words->addWidget(text);
    if (!finding.fix.empty())
        words->addWidget(makeParagraph(toQt(finding.fix), "dim"));
    if (m_workspace->scene().find(finding.other)) {
        QPushButton* link = makeLinkButton(tr("Select %1").arg(toQt(finding.otherName)));
        link->setAutoDefault(false);
        connect(link, &QPushButton::clicked, this, [this, other = finding.other] { m_workspace->select({other}); });
        words->addWidget(link, 0, Qt::AlignLeft);
    }

    auto* icon = new QLabel;
    icon->setPixmap(
        (finding.isVisible() ? theme::icon("check", theme::playing) : theme::icon("warning", theme::warning))
            .pixmap(16));
    auto* entry = new QHBoxLayout;
    entry->setSpacing(8);
    entry->addWidget(icon, 0, Qt::AlignTop);
    entry->addLayout(words, 1);
    return entry;
}

} // namespace kiln
