#include "gui/editor/window/ImportReportView.h"

#include "gui/editor/widgets/Controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QJsonArray>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace kiln {

ImportReportView::ImportReportView() : m_summary(makePlainLabel({})), m_tree(new QTreeWidget)
{
    QLineEdit* search = makeFilterField(tr("Find an object or a brick"));
    connect(search, &QLineEdit::textChanged, this, &ImportReportView::filter);
    m_summary->setObjectName("summary");
    m_tree->setHeaderLabels({tr("Object"), tr("Part"), tr("What became of it")});
    m_tree->setColumnWidth(0, 190);
    m_tree->setColumnWidth(1, 170);
    m_tree->setUniformRowHeights(true);
    m_tree->header()->setStretchLastSection(true);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(m_summary);
    layout->addWidget(search);
    layout->addWidget(m_tree, 1);
    layout->addWidget(makePlainLabel(tr("The project keeps this report as import-report.txt."), "dim"));
}

void ImportReportView::setReport(const QJsonObject& report)
{
    m_summary->setText(tr("Objects: %1.  Sensors: %2.  Controllers: %3.  Actuators: %4.  Properties: %5.")
                           .arg(report["objects"].toInt())
                           .arg(report["sensors"].toInt())
                           .arg(report["controllers"].toInt())
                           .arg(report["actuators"].toInt())
                           .arg(report["properties"].toInt()));
    m_tree->clear();
    const QJsonArray lines = report["details"].toArray();
    for (const auto& [outcome, title] : {std::pair("left_out", tr("Left out (%1)")),
                                         {"approximated", tr("Approximated (%1)")},
                                         {"converted", tr("Converted (%1)")}}) {
        auto* group = new QTreeWidgetItem(m_tree);
        for (const auto& line : lines) {
            if (line["outcome"].toString() != outcome)
                continue;
            auto* item = new QTreeWidgetItem(
                group, {line["object"].toString(), line["part"].toString(), line["text"].toString()});
            for (int column = 0; column < item->columnCount(); ++column)
                item->setToolTip(column, "<p>" + item->text(column).toHtmlEscaped() + "</p>");
        }
        group->setText(0, title.arg(group->childCount()));
        group->setFirstColumnSpanned(true);
        group->setExpanded(true);
    }
}

void ImportReportView::filter(const QString& text)
{
    for (QTreeWidgetItemIterator each(m_tree); *each; ++each) {
        QTreeWidgetItem& item = **each;
        const QString all = QStringList{item.text(0), item.text(1), item.text(2)}.join(' ');
        item.setHidden(item.parent() && !all.contains(text, Qt::CaseInsensitive));
    }
}

} // namespace kiln
