#pragma once

#include <QDockWidget>

namespace kiln {

/// A dock under a flat title bar. Dragging the bar moves it, and a double click floats it.
class Dock : public QDockWidget {
public:
    /// Saved layouts know it by `name`.
    Dock(const QString& name, const QString& title, QWidget* content, QWidget* window);

    /// It fills the bar beside the title.
    void addToTitle(QWidget* tools);
};

} // namespace kiln
