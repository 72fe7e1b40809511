#pragma once

#include <QWidget>

class QBoxLayout;
class QPushButton;
class QToolButton;

namespace kiln {

/// Rows under a heading that folds them away. Sections with one title are all folded or all open, even after a
/// restart, so folding a component keeps it folded for the next object.
class Section : public QWidget {
    Q_OBJECT

public:
    /// With no icon it is a subsection, which is plainer.
    Section(const QString& title, const QIcon& icon, bool startsOpen = true);

    void addRow(QWidget* row);
    void addHeaderButton(QToolButton* button);
    void setHeaderToolTip(const QString& text);

private:
    void setOpen(bool open);

    QPushButton* m_title;
    QToolButton* m_arrow;
    QBoxLayout* m_header;
    QWidget* m_body;
};

} // namespace kiln
