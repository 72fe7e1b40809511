#pragma once

#include "gui/editor/widgets/Banner.h"

#include <QTimer>

#include <functional>
#include <optional>

class QProgressBar;

namespace kiln {

class BakeProcess;
class Workspace;

/// Bakes the scene in front, shows how far that is, and says when its bake no longer matches it.
class BakeBanner : public Banner {
    Q_OBJECT

public:
    /// `save` saves that scene, and returns whether it did.
    BakeBanner(Workspace& workspace, std::function<bool()> save);

    QAction* action() const { return m_action; }

private:
    /// A bake that is under way or, once that has ended, that its scene has yet to be told of.
    struct Order {
        int tab = 0;
        std::string file;
    };

    void bake();
    void showProgress(double done, double secondsLeft);
    void finish(bool hasBaked);
    void linkScene();
    void refresh();

    Workspace* m_workspace;
    std::function<bool()> m_save;
    BakeProcess* m_process;
    QAction* m_action;
    QProgressBar* m_bar;
    QPushButton* m_button;
    QTimer m_rest; ///< Comparing reads every static mesh, so it waits until edits have come to rest.
    std::optional<Order> m_order;
};

} // namespace kiln
