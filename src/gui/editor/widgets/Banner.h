#pragma once

#include <QFrame>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace kiln {

/// A strip with one line of text and buttons after it. It starts hidden.
class Banner : public QFrame {
public:
    Banner();

    QLabel& label() const { return *m_label; }
    /// The line that holds the label. What is added to layout() goes below it.
    QBoxLayout& row() const { return *m_row; }
    /// `name` is its objectName().
    QPushButton* addButton(const QString& name, const QString& text);

private:
    QLabel* m_label;
    QBoxLayout* m_row;
};

} // namespace kiln
