#pragma once

#include "core/input/Control.h"

#include <QMenu>

namespace kiln {

/// Offers every control, by device. A key can also just be pressed.
class ControlMenu : public QMenu {
    Q_OBJECT

public:
    explicit ControlMenu(QWidget* parent);

signals:
    void picked(const QString& control);

private:
    void fill();
    void listenForKey();
};

/// The name of the icon of the control's device.
QString deviceOf(Control control);

} // namespace kiln
