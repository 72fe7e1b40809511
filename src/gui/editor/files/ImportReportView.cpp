#include "gui/editor/files/ImportReportView.h"

#include "gui/editor/QtText.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QJsonArray>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace kiln {

ImportReportView::ImportReportView()
    : m_verdict(makePlainLabel({}))
    , m_summary(makePlainLabel({}, "dim"))
    , m_tree(new QTreeWidget)
{
    QLineEdit* search = makeFilterField(tr("Find an object or a brick"));
    connect(search, &QLineEdit::textChanged, this, &ImportReportView::filter);
    QFont heavy = font();
    heavy.setWeight(QFont::DemiBold);
    m_verdict->setFont(heavy);
    m_summary->setObjectName("summary");
    m_tree->setHeaderLabels({tr("Object"), tr("Part"), tr("What became of it")});
    m_tree->setColumnWidth(0, 260);
    m_tree->setColumnWidth(1, 150);
    m_tree->setUniformRowHeights(true);
    m_tree->header()->setStretchLastSection(true);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_verdict, 1);
    heading->addWidget(m_summary);
    layout->addLayout(heading);
    layout->addWidget(search);
    layout->addWidget(m_tree, 1);
    layout->addWidget(makePlainLabel(tr("The project keeps this report as import-report.txt."), "dim"));
}

void ImportReportView::setReport(const QJsonObject& report)
{
    const auto counted = [&report](const char* key, const QString& one, const QString& many) {
        return report[key].toInt() == 1 ? one : many.arg(report[key].toInt());
    };
    m_summary->setText(QStringList{counted("objects", tr("1 object"), tr("%1 objects")),
                                   counted("sensors", tr("1 sensor"), tr("%1 sensors")),
                                   counted("controllers", tr("1 controller"), tr("%1 controllers")),
                                   counted("actuators", tr("1 actuator"), tr("%1 actuators")),
                                   counted("properties", tr("1 property"), tr("%1 properties"))}
                           .join(", "));
    m_tree->clear();
    const QJsonArray lines = report["details"].toArray();
    const int lost = addGroup(lines, "left_out", tr("Left out (%1)"), theme::icon("error", theme::error));
    const int changed =
        addGroup(lines, "approximated", tr("Approximated (%1)"), theme::icon("warning", theme::warning));
    addGroup(lines, "converted", tr("Converted (%1)"), theme::icon("check", theme::playing));
    m_verdict->setText(lost + changed == 0 ? tr("The whole game has been converted.")
                                           : tr("The game has been converted, with some differences."));
}

int ImportReportView::addGroup(const QJsonArray& lines, const QString& outcome, const QString& title, const QIcon& icon)
{
    auto* group = new QTreeWidgetItem(m_tree);
    for (const auto& line : lines) {
        if (line["outcome"].toString() != outcome)
            continue;
        auto* item =
            new QTreeWidgetItem(group, {line["object"].toString(), line["part"].toString(), line["text"].toString()});
        item->setForeground(1, theme::dimText);
        for (int column = 0; column < item->columnCount(); ++column)
            item->setToolTip(column, plainToolTip(item->text(column)));
    }
    group->sortChildren(0, Qt::AscendingOrder);
    group->setText(0, title.arg(group->childCount()));
    group->setIcon(0, icon);
    group->setFont(0, m_verdict->font());
    group->setFirstColumnSpanned(true);
    group->setExpanded(true);
    group->setHidden(group->childCount() == 0);
    return group->childCount();
}

void ImportReportView::filter(const QString& text)
{
    for (QTreeWidgetItemIterator each(m_tree); *each; ++each) {
        QTreeWidgetItem& item = **each;
        const QString all = QStringList{item.text(0), item.text(1), item.text(2)}.join(' ');
        if (item.parent())
            item.setHidden(!all.contains(text, Qt::CaseInsensitive));
    }
}

} // namespace kiln
