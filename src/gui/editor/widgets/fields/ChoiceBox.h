#pragma once

#include <QComboBox>

namespace kiln {

/// A combo box for a scrolling panel: it leaves the wheel alone and never asks for the width of its longest entry.
class ChoiceBox : public QComboBox {
    Q_OBJECT

public:
    ChoiceBox();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }
    void showPopup() override;

signals:
    /// The moment to refill it.
    void aboutToPopUp();

protected:
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace kiln
