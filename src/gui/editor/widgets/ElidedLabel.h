#pragma once

#include <QLabel>

namespace kiln {

/// One line of plain text that ends in an ellipsis when it has too little room, and so never widens a panel.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const QString& text = {}, const char* role = "");

    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace kiln
