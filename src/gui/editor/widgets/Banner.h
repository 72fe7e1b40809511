#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace kiln {

/// A strip with one line of text and buttons after it. It starts hidden.
class Banner : public QFrame {
public:
    Banner();

    QLabel& label() const { return *m_label; }
    /// `name` is its objectName().
    QPushButton* addButton(const QString& name, const QString& text);

private:
    QLabel* m_label;
};

} // namespace kiln
