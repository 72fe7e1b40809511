#pragma once

#include <QWidget>

class QJsonArray;
class QJsonObject;
class QLabel;
class QTreeWidget;

namespace kiln {

/// What an import has left out, approximated and converted, by object and brick.
class ImportReportView : public QWidget {
    Q_OBJECT

public:
    ImportReportView();

    /// As `kiln import --json` prints it.
    void setReport(const QJsonObject& report);

private:
    /// Returns how many of the lines have that outcome.
    int addGroup(const QJsonArray& lines, const QString& outcome, const QString& title, const QIcon& icon);
    void filter(const QString& text);

    QLabel* m_verdict;
    QLabel* m_summary;
    QTreeWidget* m_tree;
};

} // namespace kiln
