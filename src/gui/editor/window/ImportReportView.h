#pragma once

#include <QWidget>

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
    void filter(const QString& text);

    QLabel* m_summary;
    QTreeWidget* m_tree;
};

} // namespace kiln
